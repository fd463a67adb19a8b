create table ladder_starts as
from ladder_distances
join ladder_words using (word)
left join stage.ladder_routes using (target, word)
select target, word, distance, coalesce(fair, false) as fair, familiarity
where recognisable and offerable and distance between {{ settings.min_distance }} and {{ settings.max_distance }}
order by target, word;

comment on table ladder_starts is 'Recognisable, offerable words at a good distance from each target.';
comment on column ladder_starts.target is 'The word to reach.';
comment on column ladder_starts.word is 'The start word.';
comment on column ladder_starts.distance is 'The fewest steps, which is par.';
comment on column ladder_starts.fair is 'Some shortest path uses only recognisable words and gateways. Only fair starts are scheduled.';
comment on column ladder_starts.familiarity is 'As in ladder_words.';
