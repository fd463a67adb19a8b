-- No word of 4 to 10 letters is fit to be a Wordle answer. Give more words under [english], lower
-- min_zipf there, or set enabled = false under [wordle].
from wordle_answers
select count(*) as answers
having answers = 0;
