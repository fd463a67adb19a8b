-- Every Wordle answer must be accepted as a guess, and not be blocked.
from wordle_answers
left join wordle_guesses using (word)
left join lexicon using (word)
select word, blocked
where in_dictionary is null or (blocked and word not in (from raw.own_words select word))
order by word;
