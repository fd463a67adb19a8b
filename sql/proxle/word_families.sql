-- Short words of one family, in both directions: SING and SONG, HOT and HEAT, BITE and BIT.
create table stage.word_families as
with derived as (
    from raw.wordnet_pointers as pointer
    join raw.wordnet_synsets as near using (synset)
    join raw.wordnet_synsets as far on far.synset = pointer.other
    select near.lemmas[lemma_number] as word, far.lemmas[other_number] as relative
    where symbol in ('+', '\', '<') and lemma_number > 0
),

-- WordNet links some derivations only by meaning, so a shared first letter has to tell them.
attributes as (
    from raw.wordnet_pointers as pointer
    join raw.wordnet_synsets as near using (synset)
    join raw.wordnet_synsets as far on far.synset = pointer.other
    select near.lemmas[1] as word, far.lemmas[1] as relative
    where symbol = '=' and word[1] = relative[1]
),

pairs as (
    from (from derived union from attributes union from stage.inflections select word, base)
    where word <> relative and length(word) between 3 and 5 and length(relative) between 3 and 5
)

from pairs union from pairs select relative, word;
