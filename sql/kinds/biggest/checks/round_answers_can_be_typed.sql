-- These rounds disable a key that one of their answers needs.
from valid_words
join (from rounds select id, rule, unnest(unselectable_keys) as letter) as disabled using (id)
select id as round, disabled.rule, min(word) as answer
where contains(word, letter)
group by all
order by id;
