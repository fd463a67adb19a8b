-- Each common word's nearest common words. Lookalikes are as in site_template/kinds/proxle/hints.ts.
create table stage.common_neighbours as
with pairs as (
    from raw.nearest_words select word, unnest(neighbours) as neighbour, unnest(cosines) as similarity
)

from pairs
select
    word,
    rank() over (partition by word order by similarity desc)::integer as rank,
    neighbour,
    similarity,
    contains(word, neighbour) or contains(neighbour, word) or word[:3] = neighbour[:3]
        or levenshtein(word, neighbour) = 1 as lookalike;
