-- Each word's lowercase senses, the one that a player would think of first.
-- WordNet's counts come from a small, old corpus. They decide where they are large; where they are thin,
-- plain signs take over: things before people, and a sense named after the word before a mere synonym.
create table stage.ranked_senses as
with linked as (
    from raw.wordnet_pointers select synset, count(*) as links group by synset
),

scored as (
    from stage.senses
    left join linked using (synset)
    select
        *,
        1.0 * ln(1 + tag_count)
        + 0.3 * ln(1 + sum(tag_count) over (partition by word, part_of_speech))
        - 0.5 * ln(sense_number)
        + 0.15 * ln(1 + least(coalesce(links, 0), 20))
        + if(lemma_position = 1, 0.5, 0)
        + if(part_of_speech in ('noun', 'adjective'), 0.35, 0)
        + case category
            when 5 then 1.2  -- animals
            when 13 then 0.8  -- food
            when 8 then 0.5  -- the body
            when 6 then 0.3  -- things that people make
            when 18 then -0.2  -- people
            else 0
        end * if(lemma_position = 1, 1, 0.3)
        - if(marked_usage, 0.7, 0)
        - if(specialist, 0.3, 0)
        - if(offensive, 0.5, 0)
        - if(sexual, 3, 0) as score
    where lowercase
)

from scored
select
    * exclude (lowercase, links, score),
    round(score, 6) as score,
    row_number() over (partition by word order by round(score, 6) desc, sense_number, synset) as rank;
