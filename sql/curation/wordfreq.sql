create view stage.wordfreq as
from raw.frequency_bands select unnest(spellings) as spelling, zipf;
