-- The ideas that would be fun, the families taking turns. While suggesting, `rounds` holds the ideas too,
-- under the ids in raw.tried_ideas.
create table stage.round_suggestions as
with measured as (
    from valid_words
    left join stage.round_words as known using (word, n_letters)
    select
        id, max(n_letters) as most, first(word order by n_letters desc, word) filter (familiar) as good,
        count(known.word) + (count(*) - count(known.word)) * (from stage.sampling) as n_fitting
    group by id
),

fun as (
    from raw.tried_ideas
    join round_stats using (id)
    join measured using (id)
    join rounds using (id)
    select id, family, n_everyday, good
    where n_everyday >= 20  -- a player can find something
        -- But the rule does bite, and the round's words are a small download.
        and n_fitting <= least(18000, greatest(9000, (from stage.sampling) * 2000))
        and len(examples) = 3 and length(examples[3]) <= 7
        -- A real gap between an easy word and the best, some of it within an ordinary vocabulary.
        and length(good) >= greatest(typical_length + 3, 8)
        and most >= typical_length + 5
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
select id, row_number() over (partition by family order by id) as turn, family, n_everyday, good;
