-- What Lexique and wordfreq say of each word.
create view stage.entries as
with measured as (
    from (from stage.source_spellings anti join stage.added using (word) union all from stage.added_spellings)
    select *, 3 + log10(coalesce(per_million, 0) / 2 + 0.05) as lexique_zipf
)
from measured
left join stage.lemmas using (word)
select
    word,
    coalesce(lemma, spellings[1]) as spelling,
    spellings,
    zipf,
    round((zipf + least(zipf, lexique_zipf) + lexique_zipf) / 3, 2) as familiarity,
    case
        when is_lemma is null then 'unattested'
        when not is_lemma then 'inflection'
        when lemma is null then 'unsuitable'  -- a pronoun, a preposition or the like
        when not lemmas.is_common then 'rare'
    end as objection,
    true as is_defined,
    coalesce(zipf >= {{ language.settings.min_zipf }} and spoken_per_million >= {{ language.settings.min_per_million }}, false) as is_common;
