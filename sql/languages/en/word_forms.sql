create table stage.word_forms as
from stage.inflections
semi join (from lexicon where recognisable and offerable) as known on known.word = base
select distinct word, word as spelling, 'a form of ' || upper(base) as form, 0 as weight
where length(word) <= 6 and length(base) > 2 and ending not in ('er', 'est');
