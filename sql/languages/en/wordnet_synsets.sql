create table raw.wordnet_synsets as
from ({% include "languages/en/_wordnet_lines.sql" %}
)
select
    synset,
    fields[2]::integer as category,
    -- An adjective's lemma may end in a mark of its position, such as (p).
    [regexp_replace(lemma, '\(\w+\)$', '') for lemma in fields[5 : 4 + 2 * ('0x' || fields[4])::integer : 2]] as lemmas,
    gloss;
