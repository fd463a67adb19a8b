-- The dictionary, with what rounds need to know of each word.
create table stage.round_words as
from words
left join stage.english_exclusions using (word)
select
    word, n_letters, zipf, blocked,
    reason is null as plain,
    words.everyday and not blocked and reason is distinct from 'name' as familiar,
    -- A bit for each letter: testing it is far quicker than a pattern.
    {% for letter in "abcdefghijklmnopqrstuvwxyz" %}contains(word, {{ letter }})::integer * {{ 2 ** loop.index0 }} + {% endfor %}0 as letter_bits,
    if(familiar and n_letters >= 3, greatest(n_letters, 4) - least(zipf, 4.5) / 2 + if(plain, 0, 1.5), null) as example_cost;
