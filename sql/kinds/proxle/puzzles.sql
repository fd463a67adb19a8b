create table stage.puzzles as
from proxle_schedule
left join (from lexicon select word, exclusion as reason) using (word)
select day, number, '' as track, word, length(word) as n_letters, withdrawn, case
    when reason is not null then upper(word) || ' cannot be an answer (' || reason || ')'
    when word not in (from stage.offerable select word) then upper(word) || ' is not for children'
    when word in (from raw.proxle_lists select word where list <> 'familiar') then upper(word) || ' is listed as a poor Proxle answer'
end as unfit;
