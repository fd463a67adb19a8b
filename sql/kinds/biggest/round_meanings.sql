-- The main sense of each round's longest words. A form such as STRONGHOLDS has its base word's.
create table stage.round_meanings as
with shown as (
    from round_stats select distinct unnest([longest, longest_everyday]) as word
),

senses as (
    from shown join definitions using (word) select word, definition, '' as base where rank = 1
    union all
    from shown
    join stage.inflections as form using (word)
    join definitions as sense on (sense.word, sense.part_of_speech) = (base, form.part_of_speech)
    select shown.word, base || ': ' || definition, base
    where rank = 1
)

from senses select word, arg_min(definition, base) as meaning group by word;
