-- No word of the game's lengths is fit to be an answer. Give its language more words or a lower min_zipf,
-- or leave the game out.
from wordle_answers
select count(*) as answers
having answers = 0;
