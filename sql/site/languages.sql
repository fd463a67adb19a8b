create table languages as
from raw.languages;

comment on table languages is 'The languages of the site''s games.';
comment on column languages.code is 'Such as en or fr.';
comment on column languages.name is 'Its name in English, or else in itself.';
comment on column languages.schema is 'The schema that has its own lexicon and definitions. English''s definitions are in main.';
comment on column languages.folder is 'Where its lists are, in the data folder.';
comment on column languages.section is 'Its table in the settings, which starts its rows'' names in build_info.';
comment on column languages.alphabet is 'Its letters, and how other characters are played, as JSON.';
