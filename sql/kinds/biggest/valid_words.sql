create table valid_words as
-- Nearly all were matched in bulk, which an edit to a list leaves as it is.
with matches as (
    from stage.bulk_matches anti join (from raw.lists where list = 'remove') using (word) select id, word
    union all
    from (from stage.additions anti join stage.bulk_additions using (word) select word, {% include "kinds/biggest/_letter_bits.sql" %} as letter_bits), raw.rounds
    select id, word
    where case when letter_bits & (required_bits | ruled_out_bits) = required_bits then
        not list_contains([regexp_full_match(word, pattern) for pattern in patterns], false)
    else false end
)
from matches
join raw.rounds using (id)
select id, rule, word, length(word)::integer as n_letters
order by id, word;

comment on table valid_words is 'Every dictionary word that fits each round, blocked words included. It is sorted by id and word, so a search by round is quick.';
comment on column valid_words.id is 'The round, as in rounds.';
comment on column valid_words.rule is 'The round''s rule.';
comment on column valid_words.word is 'A word that fits it.';
comment on column valid_words.n_letters is 'The word''s length, which is its score.';
