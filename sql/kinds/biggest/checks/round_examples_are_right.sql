-- These examples cannot be shown. Change or delete them in rounds.toml.
from (from rounds select id, rule, unnest(examples) as word) as example
left join lexicon using (word)
left join valid_words using (id, word)
select id as round, example.rule, word as example, case
    when blocked is null then 'not in the dictionary'
    when blocked then 'blocked'
    when valid_words.rule is null then 'does not fit the rule'
end as problem
where problem is not null
order by all;
