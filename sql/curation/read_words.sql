-- The words that someone has looked at: those that a list judges, and all of a maintainer's own.
create table stage.read_words as
from raw.read_words
union
from raw.lists select word
union
from raw.own_answers select word
union
from raw.own_dictionary select word
union
from raw.own_forms select word;
