-- These rows of definitions.csv name a sense that WordNet lacks, or has only as a name.
from raw.listed_definitions
anti join stage.ranked_senses using (word, part_of_speech, sense_number)
select file, line, word, part_of_speech, sense_number
where definition is null
order by file, line;
