create view main.words as
from language_en.lexicon
join language_en.word_sources using (word)
select word, n_letters, zipf, band, recognisable as everyday, blocked, sources;

comment on view words is 'The English dictionary: every word that the games accept.';
comment on column words.word is 'The word, in lowercase a-z.';
comment on column words.n_letters is 'Its length.';
comment on column words.zipf is 'wordfreq''s frequency: log10 of uses per billion words, 0 if unseen. It counts names too.';
comment on column words.band is 'SCOWL''s commonness band, from 10 (commonest) to 70; null if SCOWL lacks the word.';
comment on column words.everyday is 'As recognisable in lexicon: common by both band and zipf, and not blocked, a name or listed as obscure. Inflections count.';
comment on column words.blocked is 'Offensive or distressing: valid when typed, never shown first.';
comment on column words.sources is 'The lists that have the word.';
