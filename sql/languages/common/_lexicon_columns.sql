comment on column lexicon.word is 'The word as it is played: in lowercase, with only the letters of its alphabet.';
comment on column lexicon.spelling is 'How it is written, with its accents. Of several spellings, the one that an answer shows.';
comment on column lexicon.n_letters is 'Its length in tiles.';
comment on column lexicon.zipf is 'wordfreq''s frequency: log10 of uses per billion words, 0 if unseen. It counts names too.';
comment on column lexicon.exclusion is 'Why it is never an answer; null if it is fit to be one. The reasons are blocked, unlisted (not in the site''s own answers), name, obscure, variant, inflection, unsuitable, foreign, unattested, rare and undefined.';
comment on column lexicon.spellings is 'All of its spellings, commonest first.';
comment on column lexicon.familiarity is 'How well it is known, on the Zipf scale.';
comment on column lexicon.recognisable is 'Most players know it, and it is not blocked. Inflections count.';
comment on column lexicon.blocked is 'Offensive or distressing: valid when typed, never shown first.';
