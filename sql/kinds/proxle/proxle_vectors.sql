create table proxle_vectors as
with based as (
    from lexicon
    left join (from stage.meaning_forms where base in (from raw.fitted_vectors select word)) using (word)
    select word, spelling, coalesce(base, word) as base
    where n_letters between 3 and 5
)

from based
join stage.word_vectors as own on own.word = base
select based.word, own.vector::float[] as vector, base, spelling
order by based.word;

comment on table proxle_vectors is 'The meaning of each word of 3-5 letters that has a reading in Proxle. Compare two with similarity(a, b).';
comment on column proxle_vectors.word is 'The word.';
comment on column proxle_vectors.vector is 'The values that the site ships: whole numbers from -7 to 7. Only the direction matters.';
comment on column proxle_vectors.base is 'The word whose vector this is: the word itself, or the base of an inflection.';
comment on column proxle_vectors.spelling is 'How the word is written.';
