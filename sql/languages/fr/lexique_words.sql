-- What Lexique says of each word, over all of its spellings.
create table stage.lexique_words as
from raw.lexique
select
    word,
    round(sum(freq_books::decimal(18, 4)), 2)::double as freq_books,
    round(sum(freq_films::decimal(18, 4)), 2)::double as freq_films,
    -- Nobody says LAÇA or CAVA: the passé simple and the imperfect subjunctive are met only in books.
    coalesce(sum((freq_books + freq_films)::decimal(18, 4)) filter (
        not regexp_full_match(verb_forms, '"?((ind:pas|sub:imp):\w+;)+"?')
    ), 0)::double as spoken_per_million,
    bool_or(is_lemma) as is_lemma
where word is not null
group by word;
