-- No word fits these rounds. Change or delete them in rounds.toml, or set enabled = false under [biggest].
from rounds
anti join valid_words using (id)
select id as round, rule
order by id;
