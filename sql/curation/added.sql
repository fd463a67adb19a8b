-- The words that the site adds. It is a table of its own so that an edit to another list leaves it as it is.
create table stage.added as
from raw.lists select word, spelling, 'add.txt' as source where list = 'add'
union
from raw.own_answers select word, spelling, 'own answers';
