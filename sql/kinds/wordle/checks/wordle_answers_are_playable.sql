-- Every Wordle answer must be accepted as a guess, and not be blocked.
from wordle_answers
left join wordle_guesses using (word)
left join lexicon using (word)
select word, blocked
where in_dictionary is null or blocked
order by word;
