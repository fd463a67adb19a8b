create view main.wordnik as
from language_en.lexicon select word;

comment on view wordnik is 'The Wordworks dictionary, under the name that existing notebooks query. It is not Wordnik''s list unless the build was given that list: set dictionary = "wordnik.txt" under [languages.en] in wordworks.toml.';
comment on column wordnik.word is 'The word, in lowercase a-z.';
