-- The words that WordNet shows to be names or inflections.
create table stage.objections as
with wordnet_counts as (
    from stage.senses
    select
        word,
        coalesce(sum(tag_count) filter (lowercase), 0) as as_word,
        coalesce(sum(tag_count) filter (not lowercase), 0) as as_name,
        bool_or(lowercase) as has_sense
    group by word
),

-- Plurals and -ed forms are always out. Other forms are out unless WordNet defines them (BUILDING, FOUND).
-- It defines many a plain -ing form too (SEEPING), so those must also be frequent.
-- familiar.txt rescues the words that only look inflected (NEWS).
inflected as (
    from stage.inflections
    join stage.commonness as base_word on base_word.word = base
    left join stage.commonness as form on form.word = inflections.word
    left join wordnet_counts on wordnet_counts.word = inflections.word
    select distinct inflections.word
    where base_word.band is not null and case
        when ending = 'ed' then inflections.word not like '%eed' or base like '%ee' and length(base) > 3
        when ending = 's' then inflections.word not like '%ss'
        when ending = 'ing' and coalesce(form.zipf, 0) < 3.45 then true
        else not coalesce(has_sense, false)
    end
),

names as (
    from wordnet_counts select word where as_name > as_word
)

from names select word, 'name' as objection
union all
from inflected anti join names using (word) select word, 'inflection';
