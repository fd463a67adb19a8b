create table main.words as
from stage.dictionary
left join stage.commonness using (word)
left join stage.listed using (word)
select
    word,
    length(word)::integer as n_letters,
    coalesce(zipf, 0) as zipf,
    band,
    case
        when list_has_any(lists, ['names', 'obscure']) then false
        when 'familiar' in lists or 'own answers' in sources then true
        else coalesce(band <= {{ settings.max_band }} and zipf >= {{ settings.min_zipf }}, false)
    end as everyday,
    word in (from stage.blocked_english) as blocked,
    sources
order by word;

comment on table words is 'The English dictionary: every word that the games accept.';
comment on column words.word is 'The word, in lowercase a-z.';
comment on column words.n_letters is 'Its length.';
comment on column words.zipf is 'wordfreq''s frequency: log10 of uses per billion words, 0 if unseen. It counts names too.';
comment on column words.band is 'SCOWL''s commonness band, from 10 (commonest) to 70; null if SCOWL lacks the word.';
comment on column words.everyday is 'Common by both band and zipf, and not listed as a name or as obscure. Inflections count.';
comment on column words.blocked is 'Offensive or distressing: valid when typed, never shown first.';
comment on column words.sources is 'The lists that have the word.';
