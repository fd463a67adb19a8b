-- The words that a game's own list may not have. They need not be in the dictionary.
create table stage.refused_words as
from (
    from lexicon select word where blocked
    union
    from raw.lists select word where list = 'block'
    union
    from raw.offensive
)
anti join (from raw.lists where list = 'allow') using (word);
