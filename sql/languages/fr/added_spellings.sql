-- The added words, with any spellings that the sources already have for them.
create table stage.added_spellings as
with found as (
    from stage.added select word, spelling
    union
    from stage.source_spellings semi join stage.added using (word) select word, unnest(spellings)
),

{% include "languages/fr/_spellings.sql" %}
