create view exclusions as
{% for code, schema in scope.language_scopes %}
from {{ schema }}.lexicon select {{ code }} as language, word, exclusion as reason where reason is not null
{% if not loop.last %}union all{% endif %}
{% endfor %};

comment on view exclusions is 'Valid words that are never an answer, each with the first reason that applies.';
comment on column exclusions.language is 'The language''s code, such as en or fr.';
comment on column exclusions.word is 'The word.';
comment on column exclusions.reason is 'As exclusion in lexicon.';
