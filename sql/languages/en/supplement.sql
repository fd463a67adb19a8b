-- It is a table of its own so that an edit to another list leaves what is derived from it as it is.
create table stage.supplement as
from raw.lists select distinct word where list = 'supplement';
