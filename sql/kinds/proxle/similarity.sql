-- The inner columns are renamed so that they cannot capture an argument, as in similarity(word, 'cat').
create macro similarity(a, b) as list_cosine_similarity(
    (from (from {{ scope.schema }}.proxle_vectors select word as _word, spelling as _spelling, vector as _vector) select _vector where lower(a) in (_word, lower(_spelling)))::double[],
    (from (from {{ scope.schema }}.proxle_vectors select word as _word, spelling as _spelling, vector as _vector) select _vector where lower(b) in (_word, lower(_spelling)))::double[]
);

comment on macro similarity is 'The cosine of two words'' Proxle vectors, from -1 to 1; null if either has none.';
