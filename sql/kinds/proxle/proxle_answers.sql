create table proxle_answers as
with neighbourhoods as (
    from stage.common_neighbours
    select word, round(avg(similarity), 6) as closeness
    where rank <= 10
    group by word
),

candidates as (
    from proxle_common_words
    join (from lexicon where exclusion is null) using (word)
    left join neighbourhoods using (word)
    left join stage.word_vectors using (word)
    select word, zipf, closeness, clarity, word in (from raw.own_answers select word) as own
    where word not in (from stage.inflections select word where ending = 'ing' and length(word) = 5)
        and word not in (from raw.proxle_lists select word where list = 'unsuitable')
),

judged as (
    from candidates
    select *, zipf >= {{ settings.min_zipf }} and clarity >= {{ settings.min_clarity }}
        and closeness >= {{ settings.min_closeness }} as good
)

from judged
select word, zipf, round(clarity, 3) as clarity, round(closeness, 3) as closeness
-- A small dictionary, or strict settings, still leave a month of puzzles.
qualify good or own or row_number() over (order by good desc, clarity desc, word) <= 30
order by word;

comment on table proxle_answers is 'Proxle''s answers: everyday words with a clear main meaning and close neighbours.';
comment on column proxle_answers.word is 'The word.';
comment on column proxle_answers.zipf is 'Its frequency, as in words.';
comment on column proxle_answers.clarity is 'The cosine between the word''s vector and that of its main sense alone. A word of many meanings has a low one.';
comment on column proxle_answers.closeness is 'The mean cosine of its ten nearest common words.';
