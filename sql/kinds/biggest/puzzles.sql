create table stage.puzzles as
from rounds_schedule select distinct day, number, '' as track, null::text as word, null::integer as n_letters, withdrawn, null::text as unfit;
