-- Neighbours must be within one step of each other's distance, or the search is wrong.
from ladder_distances as here
join ladder_edges using (word)
left join ladder_distances as there on there.target = here.target and there.word = neighbour
select here.target, here.word, here.distance, neighbour, there.distance as neighbour_distance
where there.distance is null or abs(here.distance - there.distance) > 1
order by all;
