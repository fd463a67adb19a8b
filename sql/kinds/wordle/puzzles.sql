create table stage.puzzles as
from wordle_schedule select day, number, if({{ settings.daily }} = 'one', '', n_letters::text) as track, word, n_letters, withdrawn;
