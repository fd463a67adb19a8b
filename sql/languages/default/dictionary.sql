-- Every word, before the lists take any away.
create table stage.dictionary as
from stage.entries select word;
