create table stage.puzzles as
from ladder_schedule
left join (from ladder_words select word, offerable) using (word)
select day, number, '' as track, word, length(word) as n_letters, withdrawn,
    if(offerable, null, upper(word) || ' is unread, or not for this audience') as unfit;
