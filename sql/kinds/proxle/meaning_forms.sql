-- Short inflections, each with the base whose vector it shares. One that has a vector of its own is a word in its own right.
create table stage.meaning_forms as
from stage.bases
anti join raw.fitted_vectors using (word)
semi join raw.fitted_vectors as fitted on fitted.word = base
select word, min(base) as base
where length(word) between 3 and 5
group by word;
