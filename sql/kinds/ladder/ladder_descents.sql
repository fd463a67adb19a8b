-- The steps that shortest paths are made of: each brings a word one nearer to the target.
create table stage.ladder_descents as
from ladder_distances as here
join ladder_edges using (word)
join ladder_distances as there on there.target = here.target and there.word = neighbour
select here.target, here.word, neighbour as nearer
where there.distance = here.distance - 1;
