-- Obscure words that most of the graph must pass through to reach a target. Players are shown them.
create table stage.ladder_gateways as
with recursive tree as (
    from stage.ladder_descents select target, word, min(nearer) as parent group by all
),

ancestors (target, word, ancestor) as (
    from tree
    union all
    from ancestors
    join tree on tree.target = ancestors.target and tree.word = ancestor
    select ancestors.target, ancestors.word, parent
),

sizes as (
    from ladder_distances select target, count(*) as reachable group by target
),

-- A word that most paths must cross lies on most branches of any one tree, which leaves few to try.
suspects as (
    from ancestors
    join sizes using (target)
    join ladder_words on ladder_words.word = ancestor
    select target, ancestor as suspect
    where ancestor <> target and not recognisable and offerable
    group by target, ancestor, reachable
    having count(*) > reachable / 2
),

detours (target, suspect, word) as (
    from suspects select target, suspect, target
    union
    from detours
    join ladder_edges using (word)
    select target, suspect, neighbour
    where neighbour <> suspect
)

from detours
join sizes using (target)
select target, suspect as word
group by target, suspect, reachable
having count(*) < reachable / 2;
