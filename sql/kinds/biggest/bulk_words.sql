-- The dictionary before the lists add to it or take from it. If they add hundreds of words, those are here too.
create table stage.bulk_words as
with base as (
    {% if language.settings.dictionary %}
    from raw.own_dictionary select distinct word
    {% else %}
    from stage.default_dictionary select word union from stage.supplement union from stage.derived_words
    {% endif %}
),

added as (
    from lexicon anti join base using (word) select word
)

from (from base union all from added where (from added select count(*)) > 200)
select word, {% include "kinds/biggest/_letter_bits.sql" %} as letter_bits;
