create table exclusions as
from (
    {% for code, scope in given("language_scopes") %}
    from {{ scope }}.stage.exclusions select {{ code }} as language, word, reason {% if not loop.last %}union all{% endif %}
    {% endfor %}
)
order by language, word;

comment on table exclusions is 'Valid words that are never an answer, each with the first reason that applies. For French it has the words of four letters that never start a ladder; lexicon says which French words are answers.';
comment on column exclusions.language is 'The language''s code, such as en or fr.';
comment on column exclusions.word is 'The word.';
comment on column exclusions.reason is 'blocked, name, inflection, obscure or unsuitable (listed as such), variant (another spelling is the answer), foreign (commoner in English), rare, undefined (no definition), unlisted (not in the maintainer''s own answers) or unattested (the source of lemmas, such as Lexique, lacks it).';
