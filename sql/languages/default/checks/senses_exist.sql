-- These rows of definitions.csv give a sense number, but only English has numbered senses. Write the definition out.
from raw.listed_definitions
select line, word, sense_number
where definition is null
order by line;
