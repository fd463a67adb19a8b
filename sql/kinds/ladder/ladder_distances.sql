create table ladder_distances as
with recursive search (target, word, distance) using key (target, word) as (
    from stage.declared_targets
    select target, target, 0
    where target in (from ladder_words select word)
    union all
    from search
    join ladder_edges using (word)
    anti join recurring.search as seen on seen.target = search.target and seen.word = neighbour
    select distinct search.target, neighbour, search.distance + 1
)

from search
order by target, distance, word;

comment on table ladder_distances is 'A breadth-first search from each target. Words that cannot reach it have no row.';
comment on column ladder_distances.target is 'The word to reach.';
comment on column ladder_distances.word is 'A word that can reach it.';
comment on column ladder_distances.distance is 'The fewest steps between them.';
