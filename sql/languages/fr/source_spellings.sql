-- Lexique has no proper nouns, and the loaders give no `word` to anything with a hyphen, a space or a full stop.
-- Names and abbreviations that pass as plain words are in remove.txt.
create table stage.source_spellings as
with found as (
    {% if language.settings.dictionary %}
    from raw.own_dictionary select word, spelling
    {% else %}
    from raw.lexique select word, spelling where word is not null
    union
    from raw.french_array select word, spelling where word is not null and spelling = lower(spelling)
    {% endif %}
),

{% include "languages/fr/_spellings.sql" %}
