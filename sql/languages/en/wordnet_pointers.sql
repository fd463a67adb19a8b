-- Lemma numbers count from 1; 0 means that the pointer joins the whole synsets.
create table raw.wordnet_pointers as
from (
    from ({% include "languages/en/_wordnet_lines.sql" %}
    )
    select synset, string_split(unnest(regexp_extract_all(head, ' \S+ \d{8} [nvasr] [0-9a-f]{4}')), ' ') as parts
)
select
    synset, parts[2] as symbol, replace(parts[4], 's', 'a') || parts[3] as other,
    ('0x' || parts[5][:2])::integer as lemma_number, ('0x' || parts[5][3:])::integer as other_number;
