-- No word fits these rounds. Change them in rounds.toml, or delete them: bundled ones by their ids, as in remove = [7, 8].
from rounds
anti join valid_words using (id)
select id as round, rule
order by id;
