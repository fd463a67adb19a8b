-- Each spelling that the games accept, with what the sources say of it.
{% set sources = language.file.sources %}
create table stage.spellings as
with accepted as (
    from stage.forms
    select word, spelling, lowered, is_headword
    -- A capital marks a name or an abbreviation, but in German it also marks a noun.
    where is_guess and if({{ language.file.capital_nouns }}, spelling[2:] = lowered[2:], spelling = lowered)
    union all
    from (from raw.own_dictionary union from stage.added select word, spelling) as own
    select word, spelling, spelling, true
    where not exists (from stage.forms where is_guess and lowered = own.spelling and {{ language.file.capital_nouns }})
),

-- wordfreq's keys are case-folded, so they have ss for ß and σ for ς.
inflected as (
    from raw.lemmas
    join stage.wordfreq on wordfreq.spelling = replace(replace(lower(lemmas.spelling), 'ß', 'ss'), 'ς', 'σ')
    select lemma as spelling, max(zipf) as inflection_zipf
    -- Names take an -s too.
    where word <> lemma_word and not ({{ language.file.capital_nouns }} and lemmas.spelling = lemma || 's')
    group by lemma
)

from (from accepted select word, spelling, lowered, bool_or(is_headword) as is_headword group by all) as own
left join stage.wordfreq on wordfreq.spelling = replace(replace(lowered, 'ß', 'ss'), 'ς', 'σ')
left join (from raw.english_bands select unnest(spellings) as spelling, zipf) as english on english.spelling = lowered
left join raw.lemmas on lemmas.spelling = own.spelling
left join inflected on inflected.spelling = own.spelling
select
    own.word,
    own.spelling,
    coalesce(wordfreq.zipf, 0) as zipf,
    {% if "simplemma" in sources %}lemma = own.spelling{% else %}is_headword{% endif %} as is_lemma,
    lemma_word,
    case
        when own.spelling <> lowered then inflection_zipf is null and {{ "simplemma" in sources }}
        when {{ language.file.capital_nouns }} then false
        -- Frequencies count Rosa with rosa, so the word must be common in an inflection too.
        else lowered in (from stage.forms select lowered where spelling <> lowered and spelling[2:] = lowered[2:])
            and coalesce(inflection_zipf, 0) < coalesce(wordfreq.zipf, 0) - 1
    end as is_name,
    coalesce(english.zipf >= wordfreq.zipf + 0.3, false) as is_english;
