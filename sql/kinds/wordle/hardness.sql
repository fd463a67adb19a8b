create view stage.hardness as
from wordle_difficulty select word as key, mean_guesses::double as hardness;
