create view lexicon as
{% for code, scope in given("language_scopes") %}
from {{ scope }}.lexicon select {{ code }} as language, * {% if not loop.last %}union all{% endif %}
{% endfor %};

comment on view lexicon is 'Every word of every language of the site.';
comment on column lexicon.language is 'The language''s code, as in languages.';
{% include "languages/common/_lexicon_columns.sql" %}
