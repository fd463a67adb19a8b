-- In a language other than English, the words that get a vector: short ones, and the bases of short inflections.
create table stage.bridged_words as
with short_words as (
    from lexicon where n_letters between 3 and 5 and (zipf >= 2 or recognisable)
),

forms as (
    from stage.bases
    semi join (from short_words where exclusion = 'inflection' or zipf < 3 and not offerable) using (word)
    anti join (from definitions semi join (from lexicon where offerable) using (word)) using (word)
    join lexicon on lexicon.word = base
    select bases.word, first(base order by zipf desc, base) as base
    group by bases.word
)

from lexicon
select word, spelling, n_letters between 3 and 5 and exclusion is null as common
where word in (from short_words anti join forms using (word) select word union from forms select base);
