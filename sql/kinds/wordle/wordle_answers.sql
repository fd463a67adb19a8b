create table wordle_answers as
{% if settings.words %}
-- A word stays on its days after it has left the list, and any word of the dictionary can be pinned.
from (
    from raw.own_words select word
    union
    from raw.list_days select word
    union
    from raw.schedule join lexicon on word = cells[1] select word
)
anti join stage.blocked using (word)
select word, length(word)::integer as n_letters
where n_letters in {{ settings.lengths }}
{% else %}
from stage.offerable
select word, n_letters
where exclusion is null and n_letters in {{ settings.lengths }}
{% endif %}
order by word;

comment on table wordle_answers is 'The words that Wordle can ask for: the game''s own words, or else those of its lengths that have no exclusion in lexicon.';
comment on column wordle_answers.word is 'The word.';
comment on column wordle_answers.n_letters is 'Its length.';
