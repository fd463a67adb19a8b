create table wordle_answers as
from words
anti join stage.english_exclusions using (word)
select word, n_letters
where n_letters between 4 and 10
order by word;

comment on table wordle_answers is 'The words that Wordle can ask for: those of 4 to 10 letters with no row in exclusions.';
comment on column wordle_answers.word is 'The word.';
comment on column wordle_answers.n_letters is 'Its length.';
