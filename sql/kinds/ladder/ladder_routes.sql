-- Words with a shortest path that has no blocked word, and whether one is also fair.
create table stage.ladder_routes as
with recursive routes (target, word, fair) as (
    from ladder_distances select target, word, true where distance = 0
    union
    from routes
    join stage.ladder_descents as descent on descent.target = routes.target and descent.nearer = routes.word
    join ladder_words on ladder_words.word = descent.word
    left join stage.ladder_gateways as gateway on gateway.target = descent.target and gateway.word = descent.word
    select descent.target, descent.word, fair and offerable and (recognisable or gateway.word is not null)
    where not blocked
)

from routes
select target, word, bool_or(fair) as fair
group by all;
