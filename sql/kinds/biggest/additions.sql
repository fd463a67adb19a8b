-- The words that the lists add to the dictionary.
create view stage.additions as
from stage.added
anti join stage.dictionary using (word)
anti join (from raw.lists where list = 'remove') using (word)
select distinct word;
