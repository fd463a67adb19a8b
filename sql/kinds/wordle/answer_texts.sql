-- What the language says of each answer. A game with its own list shows only the list's texts, from raw.list_days.
create table stage.answer_texts as
from wordle_answers
left join lexicon using (word)
left join (from definitions select word, list([part_of_speech, definition] order by rank) as senses group by word) using (word)
select word, coalesce(spelling, word) as spelling, if({{ not settings.words }}, senses, null) as senses;
