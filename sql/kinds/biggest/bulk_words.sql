-- The words that are matched in bulk. A small edit to a list leaves this table as it is.
create table stage.bulk_words as
from (from stage.dictionary select word union all from stage.bulk_additions)
select word, {% include "kinds/biggest/_letter_bits.sql" %} as letter_bits;
