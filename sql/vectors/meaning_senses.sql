-- The texts that stand for a word: its four main senses, with weights that add up to 1.
create table stage.meaning_senses as
from stage.ranked_senses
join raw.wordnet_synsets using (synset)
semi join stage.default_dictionary using (word)
left join stage.commonness using (word)
select
    word,
    synset,
    rank,
    definition,
    replace(array_to_string(lemmas[:5], ', '), '_', ' ') || ': ' || definition as text,
    -- The score is mostly the logarithm of the sense's count.
    round(exp(0.7 * score) / sum(exp(0.7 * score)) over (partition by word), 4) as weight
-- Longer words are kept for the definitions that use them.
where rank <= 4 and (
    length(word) between 3 and 5 or word in (from stage.meaning_forms select base) or band <= 50 and zipf >= 3
);
