-- The words that are never shown first. A form of a word on block.txt is blocked too.
create table stage.blocked as
with listed as (
    from raw.lists select word where list = 'block'
),

suspected as (
    from raw.offensive
    union
    from raw.forms select word where is_discouraged
    union
    from raw.lemmas select word where word is not null and lemma_word in (from listed)
)

from listed
union
from suspected anti join (from raw.lists where list = 'allow') using (word);
