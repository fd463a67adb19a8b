-- These rounds disable a key that one of their answers needs.
from valid_words
join rounds using (id)
select id as round, rounds.rule, min(word) as answer
where unselectable_keys <> [] and list_has_any(string_split(word, ''), unselectable_keys)
group by all
order by id;
