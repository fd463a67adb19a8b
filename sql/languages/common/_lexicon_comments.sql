comment on table lexicon is 'Every word of this language that the games accept.';
{% include "languages/common/_lexicon_columns.sql" %}
