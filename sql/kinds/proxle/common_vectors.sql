-- It is a table of its own so that a new rare word does not have the nearest words found again.
create table stage.common_vectors as
from proxle_vectors
semi join proxle_common_words using (word)
select word, vector;
