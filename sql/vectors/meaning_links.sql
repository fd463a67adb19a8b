-- The words that each base word is drawn towards: those that WordNet relates it to, and those that share
-- a definition with it. Opposites are left out, as the model already puts them close.
create table stage.meaning_links as
with base_senses as (
    from stage.meaning_senses
),

joined_synsets as (
    from raw.wordnet_pointers select synset, other where symbol[1] not in (';', '-', '!')
    union all
    from base_senses select distinct synset, synset
),

relations as (
    from joined_synsets
    join base_senses as near using (synset)
    join base_senses as far on far.synset = other
    select near.word, far.word as other, sum((near.weight * far.weight)::decimal(18, 8)) as weight
    where near.word <> far.word
    group by all
),

defining_words as (
    from base_senses
    select word, weight, unnest(list_distinct(regexp_extract_all(definition, '[a-z]+'))) as token
),

mentions as (
    from defining_words
    left join stage.meaning_forms as form on form.word = token
    join stage.meaning_base as mentioned on mentioned.word = coalesce(form.base, token)
    select defining_words.word, mentioned.word as other, sum(weight::decimal(18, 8)) as weight
    where mentioned.zipf < 5.6 and mentioned.word in (from base_senses select word) and mentioned.word <> defining_words.word
    group by all
),

-- A word that many definitions use says little about each.
telling_mentions as (
    from mentions
    select word, other, (weight / sqrt(1 + sum(weight) over (partition by other)))::decimal(18, 8) as weight
)

from relations select 'relation' as kind, word, other, weight::double as weight
union all
from (from telling_mentions union all from telling_mentions select other, word, weight)
select 'mention', word, other, sum(weight)::double
group by word, other;
