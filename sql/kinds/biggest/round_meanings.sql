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
    join definitions as sense on sense.word = base and coalesce(sense.part_of_speech = form.part_of_speech, true)
    join lexicon on lexicon.word = base
    select shown.word, spelling || ': ' || definition, base
    where rank = 1
)

from senses select word, arg_min(definition, base) as meaning group by word;
