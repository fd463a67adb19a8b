create table wordle_guesses as
with irregular as (
    from stage.irregular_forms select part_of_speech, base, forms
),

-- A base that has a listed form with this ending needs no other.
attested as (
    from stage.regular_forms semi join words using (word) select base, ending
),

additions as (
    from stage.regular_forms as form
    semi join words on words.word = form.base
    anti join attested using (base, ending)
    select distinct word
    where certain and length(word) between 4 and 10 and length(base) > 2
        and word not in (from raw.english_lists select word where list = 'remove')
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

from (
    from words select word, true as in_dictionary where n_letters between 4 and 10
    union all
    from additions anti join words using (word) select word, false
)
select word, length(word)::integer as n_letters, in_dictionary
order by word;

comment on table wordle_guesses is 'Every word that Wordle accepts: the dictionary, and regular forms that it lacks.';
comment on column wordle_guesses.word is 'The word.';
comment on column wordle_guesses.n_letters is 'Its length, from 4 to 10.';
comment on column wordle_guesses.in_dictionary is 'False for an added -s, -ed or -ing form, which only Wordle accepts.';
