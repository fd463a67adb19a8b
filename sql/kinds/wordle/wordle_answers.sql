create table wordle_answers as
from lexicon
select word, n_letters
where exclusion is null and n_letters in {{ settings.lengths }}
order by word;

comment on table wordle_answers is 'The words that Wordle can ask for: those of its lengths that have no exclusion in lexicon.';
comment on column wordle_answers.word is 'The word.';
comment on column wordle_answers.n_letters is 'Its length.';
