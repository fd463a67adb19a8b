create table puzzles as
from (
    {% for id, schema, stand_ins in scope.game_scopes %}
    from {{ schema }}.stage.puzzles
    left join {{ schema }}.raw.hardness using (day, track)
    select
        {{ id }} as game, day, number::integer as number, {{ replaced("word::text", stand_ins) }} as word,
        n_letters::integer as n_letters, {{ replaced("withdrawn::text", stand_ins) }} as withdrawn,
        if(hardness is null, null, round(percent_rank() over (partition by track, hardness is null order by hardness), 3)) as difficulty
    {% if not loop.last %}union all{% endif %}
    {% endfor %}
)
order by game, day, n_letters;

comment on table puzzles is 'Every scheduled puzzle of every game. A Wordle has a row for each day and length.';
comment on column puzzles.game is 'The game''s id, as in games.';
comment on column puzzles.day is 'The player''s local date.';
comment on column puzzles.number is 'The puzzle''s number, from 1.';
comment on column puzzles.word is 'The answer, or a ladder''s start; null in Biggest Word.';
comment on column puzzles.n_letters is 'The word''s length; null in Biggest Word.';
comment on column puzzles.withdrawn is 'Why the puzzle can no longer be played; null if it can.';
comment on column puzzles.difficulty is 'The share of the game''s puzzles, of this length if it has a series for each, that are easier: 0 is the easiest, 1 the hardest. Null if it cannot be measured.';
