create table round_stats as
from valid_words
left join stage.round_words using (word, n_letters)
select
    id,
    count(*)::integer as n_answers,
    count(*) filter (familiar)::integer as n_everyday,
    (median(n_letters) filter (familiar))::double as typical_length,
    first(word order by n_letters desc, familiar desc, word) filter (is_shown) as longest,
    first(word order by n_letters desc, word) filter (familiar and is_shown) as longest_everyday,
    round(percent_rank() over (order by n_everyday desc), 3) as difficulty
group by id
order by id;

comment on table round_stats is 'How each round plays.';
comment on column round_stats.id is 'The round, as in rounds.';
comment on column round_stats.n_answers is 'The dictionary words that fit it.';
comment on column round_stats.n_everyday is 'Those that are everyday words, neither blocked nor names.';
comment on column round_stats.typical_length is 'The median length of the everyday answers.';
comment on column round_stats.longest is 'The longest answer that is offerable.';
comment on column round_stats.longest_everyday is 'The longest everyday answer.';
comment on column round_stats.difficulty is 'The share of rounds that have more everyday answers: 0 is the easiest, 1 the hardest.';
