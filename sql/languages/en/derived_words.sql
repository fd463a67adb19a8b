-- Long words that the pinned lists lack, but that are regularly formed from words that they have.
-- Short ones are left out, as most of those that look regular are names.
create table stage.derived_words as
with known as (
    from (from stage.default_dictionary select word union from stage.supplement)
    left join stage.commonness using (word)
    select word, coalesce(zipf, 0) as zipf, band
),

attested as (
    from stage.commonness anti join known using (word) select word, zipf
    where regexp_full_match(word, '[a-z]{8,30}')
),

prefixed as (
    from (select unnest([
        'anti', 'auto', 'bio', 'counter', 'cyber', 'eco', 'electro', 'geo', 'hyper', 'inter', 'intra', 'macro', 'mega',
        'meta', 'micro', 'mis', 'multi', 'nano', 'neuro', 'non', 'over', 'photo', 'pre', 'pseudo', 'semi', 'sub',
        'thermo', 'ultra', 'un', 'under', 're'
    ]) as prefix)
    join known on band <= 50 and length(word) >= if(length(prefix) = 2, 7, 5) and zipf >= 2
    select prefix || word as word
    -- After RE, only the forms of a verb: REVELENT is no word.
    where prefix <> 're' or known.word in (
        from stage.regular_forms, lateral (select unnest([word, base]) as form) select form where part_of_speech = 'verb' and certain
    )
),

adjectives as (
    from known select word as base, zipf
    where word in (from stage.senses select word where lowercase and part_of_speech = 'adjective')
),

-- With these endings, an adjective always has an adverb.
adverbs as (
    from adjectives
    select zipf, case
        when base like '%ic' then base || 'ally'
        when regexp_matches(base, '[ai]ble$') then base[:-2] || 'y'
        else base || 'ly'
    end as word
    where regexp_matches(base, '(ive|ous|ful|less|ical|ional|[^l]ic|[ai]ble)$') and length(base) > 6
),

suffixed as (
    from adverbs select word
    union all
    from adjectives select unnest([base || 'ly', base || 'ness'])
    where regexp_matches(base, '(al|[ae]nt|ate|ish|ing|ed|ive|ous|ful|less)$')
    union all
    from known select unnest([
        word[:-2] || 'ation', word[:-2] || 'ations', word[:-2] || 'able', word[:-2] || 'ing', word || 'd', word || 's'
    ]) where regexp_matches(word, '...(al|ar|an|ic|on|er|t)ize$')
    union all
    from known select word[:-3] || 'ility' where regexp_matches(word, '....[ai]ble$')
    union all
    from stage.supplement select unnest([word || 's', word || 'ed', word || 'ing', word || 'er', word || 'ers'])
    where regexp_matches(word, '([^aeiou][^aeiouys]|[aeiou]{2}[^aeiouys])$')
),

-- Nouns with these endings can be counted.
plurals as (
    from known
    select word || 's' as word, zipf
    where regexp_matches(word, '...(ation|ist|izer|ator|ment)$')
        and word in (from stage.senses select word where lowercase and part_of_speech = 'noun')
)

from (
    from (from prefixed union from suffixed union from plurals select word) semi join attested using (word)
    union
    from (from adverbs union all by name from plurals) select word where zipf >= 2.3
)
anti join known using (word)
where word not in ({% include "languages/en/_not_derived.sql" %});
