-- These ladder targets reach too little of the dictionary (none of it, if they are not in it).
-- Choose others, put linking words in the language's add.txt, or lower the game's min_connectivity.
from ladder_targets
select target, reachable, round(connectivity, 3) as connectivity, {{ settings.min_connectivity }} as needed
where reachable = 0 or ladder_targets.connectivity < needed
order by target;
