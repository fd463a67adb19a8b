-- What the sources say of each word, in a language that has no SQL of its own. A plain word list objects to none.
create view stage.entries as
with judged as (
    from stage.spellings
    select *, case
        when is_lemma is null then 'unattested'
        when not is_lemma then 'inflection'
        when is_name then 'name'
        when is_english then 'foreign'
        when zipf < {{ language.settings.answer_zipf or 0 }} then 'rare'
    end as objection
),

merged as (
    from judged
    select
        word,
        -- Of papa and papá, an answer shows the commonest that is fit to be one.
        first(spelling order by objection is not null, not is_lemma, zipf desc, spelling desc) as shown,
        first(objection order by objection is not null, not is_lemma, zipf desc, spelling desc) as objection,
        list(spelling order by zipf desc, spelling desc) as spellings,
        max(zipf) as zipf
    group by word
)

from merged
select
    word, shown as spelling, spellings, zipf, zipf as familiarity, objection, true as is_defined,
    zipf >= {{ language.settings.min_zipf or 0 }} and coalesce(objection not in ('foreign', 'unattested'), true) as is_common;
