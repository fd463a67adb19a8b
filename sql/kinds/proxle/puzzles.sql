create table stage.puzzles as
from proxle_schedule select day, number, '' as track, word, length(word) as n_letters, withdrawn;
