-- Short inflections, each with the base whose vector it shares. It reads the pinned sources alone.
create table stage.meaning_forms as
with own_senses as (
    from stage.ranked_senses select distinct word
)

from stage.inflections as form
join stage.commonness as base_word on base_word.word = base
semi join own_senses on own_senses.word = base
select form.word, first(base order by base_word.band nulls last, length(base) desc, base) as base
where length(form.word) between 3 and 5
    -- Most two-letter bases are symbols: HIS is no plural of HI.
    and (length(base) > 2 or base in ('ad', 'ax', 'be', 'do', 'ex', 'go', 'ox', 'up'))
    and case
        when form.word not in (from own_senses) then true
        -- WordNet's own senses of HANDS and ARE are not what a player means by them. Those of BED and LEFT are.
        when ending = 's' then form.word not like '%ss' and base_word.band <= 35
        else ending = 'irregular' and base in ('be', 'do', 'have')
    end
group by form.word;
