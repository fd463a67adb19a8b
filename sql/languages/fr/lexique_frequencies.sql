create table lexique_frequencies as
from stage.lexique_words select word, freq_books, freq_films order by word;

comment on table lexique_frequencies is 'Lexique''s uses per million words, over all of a word''s spellings.';
comment on column lexique_frequencies.word is 'The word, as in lexicon.';
comment on column lexique_frequencies.freq_books is 'In books.';
comment on column lexique_frequencies.freq_films is 'In film subtitles.';
