create table definitions as
from raw.listed_definitions
semi join lexicon using (word)
select word, part_of_speech, definition, row_number() over (partition by word order by line)::integer as rank
order by word, rank;

comment on table definitions is 'The definitions that the site gives in definitions.csv.';
comment on column definitions.word is 'The word defined.';
comment on column definitions.part_of_speech is 'Such as noun, verb, adjective or adverb.';
comment on column definitions.definition is 'The definition.';
comment on column definitions.rank is '1 for the main sense, 2 for the next.';
