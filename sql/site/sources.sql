create table sources as
from raw.sources
select name, version, licence, credit, purpose, link;

comment on table sources is 'The third-party packages behind this file and the site. Frequencies from wordfreq and Lexique are CC BY-SA 4.0: credit them if you share them.';
comment on column sources.name is 'The package''s name.';
comment on column sources.version is 'The pinned version.';
comment on column sources.licence is 'The licence of the data.';
comment on column sources.credit is 'Whom to credit.';
comment on column sources.purpose is 'What Wordworks takes from it.';
comment on column sources.link is 'Its home page.';
