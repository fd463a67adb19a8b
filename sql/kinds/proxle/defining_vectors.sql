-- For each short word that has a definition, but no senses in the file of vectors: the vectors of the words in that definition.
create table stage.defining_vectors as
with senses as (
    from raw.fitted_vectors where clarity is not null
),

tokens as (
    from raw.defining_words
),

-- A frequent word says little, and an inflection stands for its base.
parts as (
    from tokens
    join (from stage.inflections select word as token, base union from tokens select token, token) using (token)
    join senses on senses.word = base
    join stage.wordfreq using (spelling)
    select tokens.word, token, letters, (6.5 - zipf) / rank as weight
    where zipf < 5.8
    qualify row_number() over (partition by tokens.word, token order by senses.word = token desc, senses.word, rank) = 1
)

from parts
left join (from raw.fitted_vectors select word, letters as own) using (word)
select word, list(letters order by token) as parts, list(weight order by token) as weights, own
group by word, own;
