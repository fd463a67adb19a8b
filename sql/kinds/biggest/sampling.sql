-- Ideas are tried on the everyday words, and on one in so many of the others.
create table stage.sampling as
from stage.dictionary select 1 + count(*) // 100000 as one_in;
