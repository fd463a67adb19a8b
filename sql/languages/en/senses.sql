-- WordNet's senses of single words, with the examples cut from their glosses.
create table stage.senses as
with labels as (
    from raw.wordnet_pointers as pointer
    join raw.wordnet_synsets as label on label.synset = pointer.other
    select pointer.synset, pointer.lemma_number, pointer.symbol, label.lemmas[1] as label
    where pointer.symbol in (';u', ';c', ';r')
),

single_words as (
    from raw.wordnet_senses
    join raw.wordnet_synsets using (synset)
    select *, list_position(lemmas, lemma) as lemma_position
    where regexp_full_match(lemma, '[a-z]+')
)

from single_words as sense
left join labels
    on labels.synset = sense.synset and labels.lemma_number in (0, sense.lemma_position)
select
    lemma as word,
    sense.synset,
    map {'n': 'noun', 'v': 'verb', 'a': 'adjective', 'r': 'adverb'}[sense.synset[1]] as part_of_speech,
    sense_number,
    tag_count,
    category,
    lemma_position,
    lemma_position is not null as lowercase,
    trim(regexp_replace(gloss, '[;:,]? *(e\.g\.,? *)?"[^"]*".*$|; *".*$', ''), ' ;:,') as definition,
    coalesce(bool_or(label in ('ethnic_slur', 'obscenity', 'disparagement')), false)
        or regexp_matches(gloss, '(?i)(offensive|derogatory|disparaging|obscene|vulgar) (term|name|slang|word)|ethnic slur')
        as offensive,
    regexp_matches(definition, '\b(sex|sexual|sexually|intercourse|prostitutes?|homosexual|genitals?|erotic)\b') as sexual,
    coalesce(bool_or(symbol = ';u' and label not in ('plural', 'comparative', 'superlative')), false) as marked_usage,
    coalesce(bool_or(symbol in (';c', ';r')), false) as specialist
group by lemma, sense.synset, sense_number, tag_count, category, lemma_position, gloss;
