create table wordle_openers as
from raw.wordle_solutions
select
    length(word)::integer as n_letters,
    opener_rank as rank,
    word,
    n_groups,
    round(expected_left, 2) as expected_left
order by n_letters, rank;

comment on table wordle_openers is 'Every answer as a first guess, best first for each length.';
comment on column wordle_openers.n_letters is 'The length of the game.';
comment on column wordle_openers.rank is '1 for the guess that makes the most groups; ties go to the lower expected_left.';
comment on column wordle_openers.word is 'The first guess.';
comment on column wordle_openers.n_groups is 'How many different colourings it gives over all answers.';
comment on column wordle_openers.expected_left is 'The mean number of answers that remain after it.';
