-- A form that is mostly used as a word of its own, or as a form of another, does not follow this base.
create table stage.bases as
with uses as (
    from raw.lexique select word, base, sum(freq_films + freq_books) as per_million where word is not null group by all
)
from (from uses qualify per_million >= max(per_million) over (partition by word) / 2)
select word, base
where word <> base;
