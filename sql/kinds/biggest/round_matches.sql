-- Each word that fits each round. Nearly all were matched in bulk, which an edit to a list leaves as it is.
create table stage.round_matches as
from stage.bulk_matches
semi join lexicon using (word)
select id, word
union all
from (from lexicon anti join stage.bulk_words using (word) select word, {% include "kinds/biggest/_letter_bits.sql" %} as letter_bits), raw.rounds
select id, word
where case when letter_bits & (required_bits | ruled_out_bits) = required_bits then
    not list_contains([regexp_full_match(word, pattern) for pattern in patterns], false)
else false end;
