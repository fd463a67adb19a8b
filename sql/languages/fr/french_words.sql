create view main.french_words as
from language_fr.lexicon
left join language_fr.lexique_frequencies using (word)
select
    word, spellings, zipf, freq_books, freq_films, familiarity,
    recognisable or lexicon.blocked and list_contains({{ games.featured }}::text[], word) as recognisable,
    blocked and not list_contains({{ games.featured }}::text[], word) as blocked
where n_letters = 4;

comment on view french_words is 'French words of exactly four letters once accents and ligatures are folded. lexicon has every length.';
comment on column french_words.word is 'The word, in lowercase a-z.';
comment on column french_words.spellings is 'Its spellings with accents, commonest first.';
comment on column french_words.zipf is 'wordfreq''s frequency of the commonest spelling: log10 of uses per billion words, 0 if unseen.';
comment on column french_words.freq_books is 'Lexique''s uses per million words of books, over all spellings; null if Lexique lacks the word.';
comment on column french_words.freq_films is 'The same, in film subtitles.';
comment on column french_words.familiarity is 'wordfreq and Lexique blended on the Zipf scale, with the lower one counted twice.';
comment on column french_words.recognisable is 'Most players know it: both sources find it common, or familiar.txt lists it.';
comment on column french_words.blocked is 'Offensive or distressing: valid when typed, never shown first.';
