-- What each spelling is: a headword, or a form of one. `form` says so in the language's own terms, where it can.
create table stage.word_forms as
from raw.lemmas
select word, spelling, if(lemma <> spelling, '→ ' || lemma, null) as form, 0 as weight
where word is not null;
