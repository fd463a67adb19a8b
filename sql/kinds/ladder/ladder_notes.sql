-- What a player is told of a word at a tap: its spellings, what each is, and a gloss if it has one.
create table stage.ladder_notes as
with forms as (
    from (
        from stage.word_forms
        semi join ladder_words using (word)
        select word, spelling, form, max(weight) as weight
        where form is not null
        group by all
    )
    select word, list(spelling || ' (' || form || ')' order by weight desc, spelling, form)[:3] as lines
    group by word
),

glosses as (
    from definitions select word, definition where rank = 1
)

from ladder_words
left join forms using (word)
left join glosses using (word)
select word, concat_ws(
    chr(10),
    coalesce(array_to_string(lines, chr(10)), array_to_string(spellings, ', ')),
    if(blocked, null, definition)
) as note
where note <> word;
