create table ladder_words as
from lexicon
select
    word, spellings, familiarity,
    recognisable or lexicon.blocked and word in {{ settings.targets | list }} as recognisable,
    blocked and word not in {{ settings.targets | list }} as blocked,
    word in (from stage.offerable select word) or word in {{ settings.targets | list }} as offerable
where n_letters = {{ settings.length }}
order by word;

comment on table ladder_words is 'The words that this game''s ladders are made of.';
comment on column ladder_words.word is 'The word, as in lexicon.';
comment on column ladder_words.spellings is 'Its spellings, commonest first.';
comment on column ladder_words.familiarity is 'How well it is known, on the Zipf scale.';
comment on column ladder_words.recognisable is 'Most players know it.';
comment on column ladder_words.blocked is 'Valid when typed, but never shown first. A target is never blocked.';
comment on column ladder_words.offerable is 'It may be a start, a hint or a step of a solution.';
