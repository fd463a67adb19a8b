create table proxle_common_words as
with grammar_words as (
    from definitions select word
    where rank = 1 and part_of_speech not in ('noun', 'verb', 'adjective')
)

from proxle_vectors
join stage.offerable using (word)
anti join grammar_words using (word)
select word
where word = base
    -- In a language that has definitions, those are the words that were read for this game.
    and (word in (from definitions select word) or {{ language.code }} <> 'en' and (from definitions select count(*) < 100))
    and (
        recognisable and coalesce(exclusion, 'unlisted') = 'unlisted' and (zipf >= 3 or word in (from raw.own_answers select word))
        or word in (from raw.proxle_lists select word where list = 'familiar')
    )
    and word not in (from raw.proxle_lists select word where list = 'vague')
order by word;

comment on table proxle_common_words is 'The everyday words, without inflections, names, adverbs, function words or blocked words, that Proxle ranks a guess among and takes its similar words from.';
comment on column proxle_common_words.word is 'The word.';
