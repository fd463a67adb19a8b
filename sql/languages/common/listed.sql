-- The curation lists that each word is on.
create table stage.listed as
from raw.lists
select word, list_sort(list(distinct list)) as lists
group by word;
