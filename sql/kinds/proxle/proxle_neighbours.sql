create table proxle_neighbours as
from stage.common_neighbours as pair
semi join proxle_answers using (word)
left join stage.word_families as family on family.word = pair.word and family.relative = neighbour
select pair.word, rank, neighbour, similarity, lookalike, family.word is not null as relative
order by pair.word, rank, neighbour;

comment on table proxle_neighbours is 'The sixty common words nearest in meaning to each Proxle answer.';
comment on column proxle_neighbours.word is 'The answer.';
comment on column proxle_neighbours.rank is '1 for the closest: the rank that the game shows.';
comment on column proxle_neighbours.neighbour is 'The common word.';
comment on column proxle_neighbours.similarity is 'Their cosine, as similarity(word, neighbour) gives it.';
comment on column proxle_neighbours.lookalike is 'One contains the other, or they share their first three letters, or they are one edit apart. Never shown as a similar word.';
comment on column proxle_neighbours.relative is 'One is derived from the other, or is a form of it. Never shown as a similar word.';
