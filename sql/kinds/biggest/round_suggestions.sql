-- The ideas that would be fun, the families taking turns. While suggesting, `rounds` holds the ideas too,
-- under the ids in raw.tried_ideas.
create table stage.round_suggestions as
with fun as (
    from raw.tried_ideas
    join round_stats using (id)
    join rounds using (id)
    select id, family, n_everyday
    where n_everyday >= 20  -- a player can find something
        and n_answers <= 9000  -- but the rule does bite
        and len(examples) = 3 and length(examples[3]) <= 6
        -- A real gap between an easy word and the best, some of it within an ordinary vocabulary.
        and length(longest_everyday) >= greatest(typical_length + 3, 8)
        and length(longest) >= typical_length + 5
),

answers as (
    from valid_words
    join stage.round_words using (word)
    select id, word, count(*) over (partition by id) as total
    where familiar and (id in (from fun select id) or id not in (from raw.tried_ideas select id))
),

-- Older rounds have lower ids, so the newer of two lookalikes goes.
near_duplicates as (
    from answers as newer
    join answers as older on older.word = newer.word and older.id < newer.id
    select newer.id
    group by newer.id, older.id, newer.total, older.total
    having count(*) / (newer.total + older.total - count(*)) > 0.45
)

from fun
anti join near_duplicates using (id)
select id, row_number() over (partition by family order by id) as turn, family;
