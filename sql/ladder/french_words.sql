create table french_words as
with listed as (
    from raw.french_lists select word, list(list) as lists group by word
),

-- Lexique's categories have no proper nouns, and the loaders give no `word` to anything with a hyphen, a
-- space or a full stop. Names and abbreviations that pass as plain words are in remove.txt.
found as (
    from raw.lexique select word, lower(spelling) as spelling
    union
    from raw.french_array select word, spelling where spelling = lower(spelling)
    union
    from raw.french_lists select word, spelling where list = 'add'
),

-- Both sources write the ligature as two letters; wordfreq has either.
spelled as (
    from found
    left join (from raw.wordfreq where language = 'fr') as frequency
        on replace(frequency.spelling, 'œ', 'oe') = replace(found.spelling, 'œ', 'oe')
    select word, regexp_replace(found.spelling, 'oe([iu])', 'œ\1') as written, coalesce(max(zipf), 0) as zipf
    where length(word) = 4
    group by all
),

attested as (
    from raw.lexique
    select word, round(sum(freq_books::decimal(18, 4)), 2)::double as freq_books, round(sum(freq_films::decimal(18, 4)), 2)::double as freq_films
    where length(word) = 4
    group by word
),

measured as (
    from (from spelled select word, list(written order by zipf desc, written) as spellings, max(zipf) as zipf group by word)
    left join attested using (word)
    left join listed using (word)
    select
        word, spellings, zipf, freq_books, freq_films,
        coalesce(lists, []) as own_lists,
        freq_books + freq_films as per_million,
        3 + log10(coalesce(per_million, 0) / 2 + 0.05) as lexique_zipf,
        word not in {{ config.cacaple.targets | list }} and (
            'block' in own_lists
            or 'allow' not in own_lists
            and word in (from raw.cuss select word where language = 'fr' and sureness >= 1 and word is not null)
        ) as blocked
)

from measured
select
    word, spellings, zipf, freq_books, freq_films,
    round(list_avg([zipf, least(zipf, lexique_zipf), lexique_zipf]), 2) as familiarity,
    case
        when blocked or 'obscure' in own_lists then false
        when 'familiar' in own_lists then true
        else coalesce(
            zipf >= {{ config.french.min_zipf }} and per_million >= {{ config.french.min_per_million }}, false
        )
    end as recognisable,
    blocked
where 'remove' not in own_lists
order by word;

comment on table french_words is 'French words of exactly four letters once accents and ligatures are folded.';
comment on column french_words.word is 'The word, in lowercase a-z.';
comment on column french_words.spellings is 'Its spellings with accents, commonest first.';
comment on column french_words.zipf is 'wordfreq''s frequency of the commonest spelling: log10 of uses per billion words, 0 if unseen.';
comment on column french_words.freq_books is 'Lexique''s uses per million words of books, over all spellings; null if Lexique lacks the word.';
comment on column french_words.freq_films is 'The same, in film subtitles.';
comment on column french_words.familiarity is 'wordfreq and Lexique blended on the Zipf scale, with the lower one counted twice.';
comment on column french_words.recognisable is 'Most players know it: both sources find it common, or familiar.txt lists it.';
comment on column french_words.blocked is 'Offensive or distressing: valid when typed, never shown first.';
