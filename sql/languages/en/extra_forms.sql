-- Regular -s, -ed and -ing forms that the dictionary lacks, such as ENCODINGS.
create table stage.extra_forms as
with irregular as (
    from stage.irregular_forms select part_of_speech, base, forms
),

-- A base that has a listed form with this ending needs no other.
attested as (
    from stage.regular_forms semi join words using (word) select base, ending
),

additions as (
    from (from stage.regular_forms anti join words using (word)) as form
    semi join words on words.word = form.base
    anti join attested using (base, ending)
    select distinct word
    where certain and length(base) > 2
        and word not in (from raw.lists select word where list = 'remove')
        -- Misspellings that pass every rule below (model-labelled).
        and word not in (
            'appliquing', 'chassing', 'chous', 'deafs', 'dkls', 'flambing', 'gyped', 'gyping', 'homebounds', 'huing',
            'leus', 'levs', 'macramed', 'macraming', 'memorandas', 'poors', 'tefillins', 'vegs', 'voxes', 'whies',
            'whiteouted', 'whizes'
        )
        -- Neither TAKED nor RETAKED, neither MOUSES nor DORMOUSES.
        and not exists (
            from irregular
            where ends_with(form.base, irregular.base) and length(irregular.base) > 2 - (ending = 'ed')::integer
                and (irregular.part_of_speech, ending) in (('verb', 'ed'), ('noun', 's'))
        )
        -- No plural of a plural, nor of endings whose plural is foreign or absent.
        and not (ending = 's' and (
            base in (from stage.inflections select word where ending in ('s', 'ed', 'irregular'))
            or regexp_matches(base, '([^s]s|ae|m[ae]n|i|eaux?|folk|um|[it]a|zoon)$')
            or base || 'e' in (from words select word where word like '%ae')
        ))
)

from additions;
