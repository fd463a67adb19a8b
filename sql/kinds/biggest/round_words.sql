-- The dictionary, with what rounds need to know of each word.
create table stage.round_words as
from lexicon
select
    word, n_letters, zipf, blocked,
    exclusion is null as plain,
    recognisable as familiar,
    -- A bit for each letter: testing it is far quicker than a pattern.
    {% for letter in "abcdefghijklmnopqrstuvwxyz" %}contains(word, {{ letter }})::integer * {{ 2 ** loop.index0 }} + {% endfor %}0 as letter_bits,
    if(familiar and n_letters >= 3, greatest(n_letters, 4) - least(zipf, 4.5) / 2 + if(plain, 0, 1.5), null) as example_cost;
