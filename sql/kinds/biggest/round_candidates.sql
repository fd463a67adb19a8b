-- The words that the results would show: each round's longest, and its longest everyday ones.
create table stage.round_candidates as
from valid_words
join lexicon using (word, n_letters)
select distinct word
where not blocked
qualify row_number() over (partition by id, recognisable order by n_letters desc, zipf desc, word) <= 4;
