-- A word that is placed by its definition has that one sense, so it counts as clear.
create table stage.word_vectors as
from raw.fitted_vectors as fitted
full join raw.defined_vectors as defined using (word)
select
    word,
    [(ascii(letter) - ascii('h'))::tinyint for letter in string_split(coalesce(defined.letters, fitted.letters), '')] as vector,
    coalesce(clarity, if(defined.letters is null, 0, 1)) as clarity
where length(word) between 3 and 5 or word in (from stage.meaning_forms select base);
