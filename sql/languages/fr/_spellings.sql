{# Ends a query that has found words and spellings. #}
spelled as (
    from found
    left join stage.frequencies on unligated = replace(lower(spelling), 'œ', 'oe')
    select word, {% include "languages/fr/_written.sql" %} as written, coalesce(max(zipf), 0) as zipf
    group by all
)

from spelled
left join stage.lexique_words using (word)
select
    word,
    list(written order by spelled.zipf desc, written) as spellings,
    max(zipf) as zipf,
    freq_books + freq_films as per_million,
    spoken_per_million,
    is_lemma
group by word, per_million, spoken_per_million, is_lemma;
