create table rounds_schedule as
with listed as (
    from raw.schedule
    select day, number, unnest(range(1, 6))::integer as position,
        unnest(cells) as cell
),

judged as (
    from listed
    left join raw.rounds on rounds.id::text = cell
    select day, number, position, id, case
        when cell = '' then 'the row has no round ' || position
        when id is null then 'there is no round ' || cell
        when count(*) over (partition by day, id) > 1 then 'round ' || id || ' comes twice'
    end as problem
)

from judged
select day, number, position, id, min(problem) over (partition by day) as withdrawn
order by day, position;

comment on table rounds_schedule is 'Biggest Word''s five rounds for each day.';
comment on column rounds_schedule.day is 'The player''s local date.';
comment on column rounds_schedule.number is 'The puzzle''s number, from 1.';
comment on column rounds_schedule.position is 'The round''s place in the set, from 1 (easiest) to 5.';
comment on column rounds_schedule.id is 'The round, as in rounds.';
comment on column rounds_schedule.withdrawn is 'Why the day''s set can no longer be played; null if it can.';
