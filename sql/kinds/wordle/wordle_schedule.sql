create table wordle_schedule as
with cells as (
    from raw.schedule select day, number, track, coalesce(try_cast(track as integer), length(cells[1]))::integer as n_letters, cells[1] as word
)

from cells
left join (from lexicon select word, exclusion as reason) using (word)
select day, number, n_letters, word, case
    when word = '' then 'the row has no word' || if(track = '', '', ' of ' || track || ' letters')
    when length(word) <> n_letters then upper(word) || ' does not have ' || n_letters || ' letters'
    when word in (from wordle_answers select word) then null
    when n_letters not in {{ settings.lengths }} then upper(word) || ' does not have one of the game''s lengths'
    when reason = 'blocked' then upper(word) || ' is not an answer (blocked)'
    when word in (from lexicon select word) then null
    else upper(word) || ' is not in the dictionary' || {{ " or the game's words" if settings.words else "" }}
end as withdrawn
-- A small list of own answers may lack a length, which is then not offered.
where track = '' or n_letters in (from wordle_answers select n_letters)
order by day, n_letters;

comment on table wordle_schedule is 'Wordle''s daily word for each length, or its one word a day.';
comment on column wordle_schedule.day is 'The player''s local date.';
comment on column wordle_schedule.number is 'The puzzle''s number, from 1.';
comment on column wordle_schedule.n_letters is 'The length.';
comment on column wordle_schedule.word is 'The answer.';
comment on column wordle_schedule.withdrawn is 'Why the puzzle can no longer be played; null if it can.';
