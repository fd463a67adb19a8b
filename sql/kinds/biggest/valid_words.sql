create table valid_words as
from stage.round_matches
join raw.rounds using (id)
select id, rule, word, length(word)::integer as n_letters
order by id, word;

create index valid_words_by_round on valid_words (id, word);

comment on table valid_words is 'Every dictionary word that fits each round, blocked words included. Indexed on (id, word).';
comment on column valid_words.id is 'The round, as in rounds.';
comment on column valid_words.rule is 'The round''s rule.';
comment on column valid_words.word is 'A word that fits it.';
comment on column valid_words.n_letters is 'The word''s length, which is its score.';
