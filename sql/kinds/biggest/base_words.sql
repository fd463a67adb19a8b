-- The dictionary before the lists add to it or take from it.
create table stage.base_words as
{% if language.settings.dictionary %}
from raw.own_dictionary select distinct word;
{% else %}
from stage.default_dictionary select word union from stage.supplement union from stage.derived_words;
{% endif %}
