create table wordle_difficulty as
from raw.wordle_solutions
select word, length(word)::integer as n_letters, guesses, left_after_opener, round(mean_guesses, 2) as mean_guesses
order by word;

comment on table wordle_difficulty is 'How hard each answer is for a player who always guesses the answer that makes the most groups.';
comment on column wordle_difficulty.word is 'The answer.';
comment on column wordle_difficulty.n_letters is 'Its length.';
comment on column wordle_difficulty.guesses is 'The guesses that this player needs.';
comment on column wordle_difficulty.left_after_opener is 'The answers that remain after the best opener, this one included.';
comment on column wordle_difficulty.mean_guesses is 'The mean of the guesses needed after each of the ten best openers: a finer measure, with less luck in it.';
