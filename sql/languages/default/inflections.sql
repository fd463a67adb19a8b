-- Only a language's own SQL can tell the part of speech or the ending.
create view stage.inflections as
from stage.bases select word, base, null::text as part_of_speech, null::text as ending;
