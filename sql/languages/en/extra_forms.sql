-- Regular -s, -ed and -ing forms that the dictionary lacks, such as ENCODINGS.
create table stage.extra_forms as
-- A base that has a listed form with this ending needs no other.
with attested as (
    from stage.regular_forms semi join lexicon using (word) select base, ending
)

from stage.possible_forms as form
anti join attested using (base, ending)
semi join lexicon on lexicon.word = form.base
select distinct word
where word not in (from raw.lists select word where list = 'remove')
    and not (ending = 's' and base || 'e' in (from lexicon select word where word like '%ae'));
