create table ladder_schedule as
from (from raw.schedule select day, number, cells[1] as target, cells[2] as word)
left join ladder_distances using (target, word)
left join ladder_words using (word)
left join stage.ladder_routes using (target, word)
select day, number, target, word, distance as par, case
    when word = '' or target = '' then 'the row has no puzzle'
    when target not in (from ladder_targets select target) then upper(target) || ' is not a target'
    when blocked is null then upper(word) || ' is not in the dictionary'
    when blocked then upper(word) || ' is blocked'
    when distance is null then upper(word) || ' cannot reach ' || upper(target)
    when distance = 0 then upper(word) || ' is the target itself'
    when fair is null then 'every shortest path from ' || upper(word) || ' has a blocked word'
end as withdrawn
order by day;

comment on table ladder_schedule is 'The ladder''s puzzle for each day.';
comment on column ladder_schedule.day is 'The player''s local date.';
comment on column ladder_schedule.number is 'The puzzle''s number, from 1.';
comment on column ladder_schedule.target is 'The word to reach.';
comment on column ladder_schedule.word is 'The start word.';
comment on column ladder_schedule.par is 'The fewest steps with this build''s dictionary.';
comment on column ladder_schedule.withdrawn is 'Why the puzzle can no longer be played; null if it can.';
