-- This language's rows of the table exclusions.
create table stage.exclusions as
from lexicon select word, exclusion as reason where reason is not null;
