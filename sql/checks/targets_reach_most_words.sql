-- These ladder targets reach too little of the French dictionary (none of it, if they are not in it).
-- Choose others, add linking words to french/add.txt, or lower min_connectivity under [cacaple].
from ladder_targets
select target, reachable, round(connectivity, 3) as connectivity, {{ config.cacaple.min_connectivity }} as needed
where reachable = 0 or ladder_targets.connectivity < needed
order by target;
