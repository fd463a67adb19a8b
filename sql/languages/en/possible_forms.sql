-- The regular forms that are safe to accept unlisted. An edit to a list leaves this table as it is.
create table stage.possible_forms as
from stage.regular_forms as form
select distinct word, base, ending
where certain and length(base) > 2
    -- Misspellings that pass every rule below (model-labelled).
    and word not in (
        'appliquing', 'chassing', 'chous', 'deafs', 'dkls', 'flambing', 'gyped', 'gyping', 'homebounds', 'huing',
        'leus', 'levs', 'macramed', 'macraming', 'memorandas', 'poors', 'tefillins', 'vegs', 'voxes', 'whies',
        'whiteouted', 'whizes'
    )
    -- Neither TAKED nor RETAKED, neither MOUSES nor DORMOUSES.
    and not exists (
        from stage.irregular_forms as irregular
        where ends_with(form.base, irregular.base) and length(irregular.base) > 2 - (ending = 'ed')::integer
            and (irregular.part_of_speech, ending) in (('verb', 'ed'), ('noun', 's'))
    )
    -- No plural of a plural, nor of endings whose plural is foreign or absent.
    and not (ending = 's' and (
        base in (from stage.inflections select word where ending in ('s', 'ed', 'irregular'))
        or regexp_matches(base, '([^s]s|ae|m[ae]n|i|eaux?|folk|um|[it]a|zoon)$')
    ));
