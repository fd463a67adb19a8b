-- The words that are matched in bulk. A small edit to a list leaves this table as it is.
create table stage.bulk_words as
from (from stage.dictionary select word union all from stage.bulk_additions)
select word, {% include "kinds/biggest/_letter_bits.sql" %} as letter_bits
{% if scope.value("from raw.tried_ideas select count(*)") %}
where hash(word) % (from stage.sampling) = 0 or word in (from stage.round_words select word)
{% endif %};
