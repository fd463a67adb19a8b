create table stage.puzzles as
from wordle_schedule
left join (from lexicon select word, exclusion as reason) using (word)
select day, number, if({{ settings.daily }} = 'one', '', n_letters::text) as track, word, n_letters, withdrawn, case
    when word in (from wordle_answers select word) then null
    else upper(word) || coalesce(' is not an answer (' || reason || ')', ' is not for children')
end as unfit;
