-- What a player is told of each answer. The game's own list comes before its language.
create table stage.answer_texts as
with own as (
    from raw.own_words qualify row_number() over (partition by word order by position) = 1
),

defined as (
    from definitions select word, list([part_of_speech, definition] order by rank) as senses group by word
)

from wordle_answers
left join own using (word)
left join lexicon using (word)
left join defined using (word)
select
    word,
    coalesce(own.spelling, lexicon.spelling) as spelling,
    if(own.definition is null, senses, [['', own.definition]]) as senses,
    message;
