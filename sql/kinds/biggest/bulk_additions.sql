-- The words that the lists add, if there are hundreds. A few are quicker to match one by one.
create table stage.bulk_additions as
from stage.additions
select word
qualify count(*) over () > 200;
