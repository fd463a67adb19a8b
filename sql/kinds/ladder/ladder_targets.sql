create table ladder_targets as
from stage.declared_targets
left join ladder_distances using (target)
left join stage.ladder_gateways as gateway using (target, word)
select
    target,
    count(distance)::integer as reachable,
    max(distance) as max_distance,
    reachable / greatest((from ladder_words select count(*)), 1) as connectivity,
    emoji,
    coalesce(list(gateway.word order by distance desc) filter (gateway.word is not null), []) as gateways
group by target, emoji
order by target;

comment on table ladder_targets is 'The words that ladders end on.';
comment on column ladder_targets.target is 'The word to reach.';
comment on column ladder_targets.reachable is 'How many words can reach it, itself included.';
comment on column ladder_targets.max_distance is 'The distance of the farthest.';
comment on column ladder_targets.connectivity is 'reachable as a share of ladder_words.';
comment on column ladder_targets.emoji is 'What rains on a win.';
comment on column ladder_targets.gateways is 'Obscure words that most ladders must pass through, in playing order. Players see them from the start.';
