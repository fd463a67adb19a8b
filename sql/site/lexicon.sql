create view lexicon as
{% for code, schema in scope.language_scopes %}
from {{ schema }}.lexicon select {{ code }} as language, * {% if not loop.last %}union all{% endif %}
{% endfor %};

comment on view lexicon is 'Every word of every language of the site.';
comment on column lexicon.language is 'The language''s code, as in languages.';
{% include "curation/_lexicon_columns.sql" %}
