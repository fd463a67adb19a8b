-- The words that get a vector. No list of the maintainer's is read, so the space depends on pinned sources alone.
create table stage.meaning_base as
with wanted as (
    from stage.meaning_senses select word
    union
    -- Frequent words that WordNet lacks, such as function words, and any that another dictionary may have.
    from stage.commonness
    anti join stage.meaning_forms using (word)
    select word
    where regexp_full_match(word, '[a-z]{3,5}')
        and (zipf >= 3 or zipf >= 2.5 and word in (from stage.default_dictionary select word))
)

from wanted
left join stage.commonness using (word)
select
    word,
    coalesce(zipf, 0) as zipf,
    coalesce(band <= 50 and zipf >= 2.5, false) and length(word) <= 5
        and word in (from stage.meaning_senses select word) as common;
