create table wordle_themes as
from wordle_answers
join stage.themes using (word)
select theme, word, n_letters
where {{ not settings.words }}
qualify count(*) over (partition by theme, n_letters) >= {{ settings.min_theme_answers }}
order by theme, word;

comment on table wordle_themes is 'Answers by the WordNet category of their main sense, at the lengths where a theme has enough.';
comment on column wordle_themes.theme is 'Such as animals, food or body.';
comment on column wordle_themes.word is 'The answer.';
comment on column wordle_themes.n_letters is 'Its length.';
