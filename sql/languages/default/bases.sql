-- Each inflection, with the word that it is a form of.
create table stage.bases as
from raw.lemmas select distinct word, lemma_word as base where word <> base;
