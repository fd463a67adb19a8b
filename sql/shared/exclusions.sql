create table exclusions as
from (
    from stage.english_exclusions select 'en' as language, word, reason
    union all
    from stage.french_exclusions select 'fr' as language, word, reason
)
order by language, word;

comment on table exclusions is 'Valid words that are never an answer (English) or a start (French), each with the first reason that applies.';
comment on column exclusions.language is 'en or fr.';
comment on column exclusions.word is 'The word.';
comment on column exclusions.reason is 'blocked, name, inflection, obscure (listed as such), variant (another spelling is the answer), rare, undefined (no definition), unlisted (not in the maintainer''s own answers) or unattested (not in Lexique).';
