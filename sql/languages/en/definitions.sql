create table main.definitions as
from stage.chosen_senses
semi join lexicon using (word)
select word, part_of_speech, definition, rank::integer as rank
order by word, rank;

comment on table definitions is 'The main sense of each dictionary word that WordNet has in lowercase or that definitions.csv defines, and a second sense where one is close.';
comment on column definitions.word is 'The word defined.';
comment on column definitions.part_of_speech is 'Such as noun, verb, adjective or adverb.';
comment on column definitions.definition is 'The definition, without examples.';
comment on column definitions.rank is '1 for the main sense, 2 for the next.';
