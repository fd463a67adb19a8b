-- The nouns, adjectives, infinitives and adverbs, each with the commonest of its spellings that is one.
create table stage.lemmas as
with spelled as (
    from (from raw.lexique select * exclude (lemma))
    left join stage.frequencies on unligated = lower(spelling)
    select
        word,
        {% include "languages/fr/_written.sql" %} as lemma,
        sum((lemma_films + lemma_books)::decimal(18, 4)) as per_million,
        per_million >= {{ language.settings.answer_per_million }} and coalesce(max(zipf), 0) >= {{ language.settings.answer_zipf }} as is_common
    where is_lemma and category in ('NOM', 'ADJ', 'VER', 'ADV') and word is not null
    group by word, lemma
)

from spelled
select word, first(lemma order by is_common desc, per_million desc, lemma) as lemma, bool_or(is_common) as is_common
group by word;
