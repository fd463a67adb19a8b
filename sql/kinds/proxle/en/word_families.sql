-- Short words of one family, in both directions: SING and SONG, HOT and HEAT, BITE and BIT.
create table stage.word_families as
with pointed_at as (
    from raw.wordnet_pointers as pointer
    join raw.wordnet_synsets as near using (synset)
    join raw.wordnet_synsets as far on far.synset = pointer.other
    select
        near.lemmas[greatest(lemma_number, 1)] as word,
        far.lemmas[other_number] as named,
        unnest(far.lemmas) as relative
    where symbol in ('+', '\', '<', '=')
),

-- WordNet derives only HOTNESS from HOT. Among its synonyms, a shared first letter has to tell HEAT.
derived as (
    from pointed_at select word, relative where relative = named or relative[1] = word[1]
),

pairs as (
    from (from derived union from stage.inflections select word, base)
    where word <> relative and length(word) between 3 and 5 and length(relative) between 3 and 5
)

from pairs union from pairs select relative, word;
