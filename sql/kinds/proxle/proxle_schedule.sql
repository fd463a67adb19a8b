create table proxle_schedule as
with placed as (
    from raw.schedule select day, number, cells[1] as word, try_cast(cells[2] as integer) as slot
)

from placed
left join (from lexicon select word, n_letters, exclusion as reason) using (word)
select day, number, word, slot, case
    when word = '' then 'the row has no puzzle'
    when length(word) not between 3 and 5 then upper(word) || ' does not have 3 to 5 letters'
    when n_letters is null then upper(word) || ' is not in the dictionary'
    when reason = 'blocked' then upper(word) || ' cannot be an answer (blocked)'
    when slot is null or slot not between 0 and 5 - length(word)
        then upper(word) || ' needs a slot from 0 to ' || (5 - length(word))
end as withdrawn
order by day;

comment on table proxle_schedule is 'Proxle''s puzzle for each day.';
comment on column proxle_schedule.day is 'The player''s local date.';
comment on column proxle_schedule.number is 'The puzzle''s number, from 1.';
comment on column proxle_schedule.word is 'The answer.';
comment on column proxle_schedule.slot is 'The slot of its first letter, from 0.';
comment on column proxle_schedule.withdrawn is 'Why the puzzle can no longer be played; null if it can.';
