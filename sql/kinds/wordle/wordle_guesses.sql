create table wordle_guesses as
from (
    from lexicon select word, true as in_dictionary
    union all
    from (from stage.extra_forms union from wordle_answers anti join lexicon using (word) select word) select word, false
)
select word, length(word)::integer as n_letters, in_dictionary
where n_letters in {% if settings.words %}(from wordle_answers select n_letters){% else %}{{ settings.lengths }}{% endif %}
order by word;

comment on table wordle_guesses is 'Every word that Wordle accepts: the dictionary, and regular forms that it lacks.';
comment on column wordle_guesses.word is 'The word.';
comment on column wordle_guesses.n_letters is 'Its length.';
comment on column wordle_guesses.in_dictionary is 'False for an added -s, -ed or -ing form or a word of the game''s own, which only this game accepts.';
