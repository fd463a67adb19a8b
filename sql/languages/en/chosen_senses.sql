-- The one or two senses shown for each word: the maintainer's choice, or else the ranking's.
create table stage.chosen_senses as
with overridden as (
    from raw.listed_definitions as own
    left join stage.ranked_senses as sense using (word, part_of_speech, sense_number)
    left join (
        from stage.ranked_senses
        select word, part_of_speech, arg_min(category, rank) as category
        -- Animals, food, plants and the body are seldom attested, but the ranking is seldom wrong about them.
        where tag_count > 0 or rank = 1 and category in (5, 8, 13, 20)
        group by all
    ) as best using (word, part_of_speech)
    select
        word, part_of_speech, coalesce(own.definition, sense.definition) as definition, sense.synset,
        -- A maintainer's own words take the category of the best attested sense with that part of speech.
        coalesce(sense.category, best.category) as category,
        row_number() over (partition by word order by line) as rank
),

main as (
    from stage.ranked_senses where rank = 1
),

-- A runner-up is worth showing if it is close, and a different kind of thing.
second as (
    from stage.ranked_senses as sense
    join main using (word)
    select sense.*
    where sense.category <> main.category and sense.score >= main.score - 0.6
        and not sense.offensive and not sense.marked_usage and not sense.sexual
    qualify row_number() over (partition by word order by sense.rank) = 1
)

from overridden
union all
from (from main union all from second)
anti join overridden using (word)
select word, part_of_speech, definition, synset, category, least(rank, 2);
