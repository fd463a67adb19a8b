-- Words outside the base that get a vector all the same: function words, new words and the maintainer's own.
-- Each is read from its senses, or else its definitions, or else (with a null text) from the bare word.
create table stage.meaning_extras as
with wanted as (
    from words
    anti join stage.meaning_base using (word)
    anti join (
        from stage.meaning_forms where base in (from stage.meaning_base select word)
    ) using (word)
    select word, zipf >= 3 or everyday or list_has_any(sources, ['add.txt', 'supplement.txt']) as needed
    where n_letters between 3 and 5
),

texts as (
    from stage.meaning_senses select word, text, weight
    union all
    from definitions
    anti join stage.meaning_senses using (word)
    select word, word || ': ' || definition, 1 / rank
)

from wanted
left join texts using (word)
select word, text, weight
where needed or text is not null;
