create table wordle_themes as
-- The numbers are WordNet's lexicographer files, as in lexnames(5WN).
with themes (category, theme) as (
    values
        (5, 'animals'), (13, 'food'), (8, 'body'), (20, 'plants'), (18, 'people'), (6, 'things'),
        (12, 'feelings'), (17, 'nature'), (19, 'nature'), (27, 'materials'), (38, 'movement')
)

from wordle_answers
join stage.chosen_senses using (word)
join themes using (category)
select theme, word, n_letters
where rank = 1
qualify count(*) over (partition by theme, n_letters) >= {{ config.wordle.min_theme_answers }}
order by theme, word;

comment on table wordle_themes is 'Answers by the WordNet category of their main sense, at the lengths where a theme has enough.';
comment on column wordle_themes.theme is 'Such as animals, food or body.';
comment on column wordle_themes.word is 'The answer.';
comment on column wordle_themes.n_letters is 'Its length.';
