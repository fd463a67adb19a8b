-- Of two starts with one par, the less familiar is the harder.
create view stage.hardness as
from ladder_distances join ladder_words using (word)
select target || ' ' || word as key, distance - familiarity / 10 as hardness;
