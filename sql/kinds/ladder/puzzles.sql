create table stage.puzzles as
from ladder_schedule select day, number, '' as track, word, length(word) as n_letters, withdrawn;
