create table games as
from raw.games;

comment on table games is 'The site''s games, in the order of the hub.';
comment on column games.id is 'Its id: its URL, the name of its schedule, and the game in plays.';
comment on column games.kind is 'Its kind, such as wordle or ladder.';
comment on column games.language is 'The language of its words, as in languages.';
comment on column games.title is 'Its title.';
comment on column games.schema is 'The schema that has its tables: main for the four default games, and game_<id> for any other.';
comment on column games.section is 'Its table in the settings, which starts its rows'' names in build_info.';
