-- Declarations worth trying as new rounds, as JSON, drawn from the everyday words themselves.
create table stage.round_ideas as
with plain_words as (
    from lexicon select word, n_letters, zipf, exclusion is null as is_read where (is_read or exclusion = 'unread') and n_letters >= 3
),

-- Words that name a set of letters: memorable, and with no letter twice.
names as (
    from plain_words select word, n_letters
    where is_read and word not in (from stage.mature) and (zipf >= 4 or zipf = 0) and list_unique(string_split(word, '')) = n_letters
),

pieces as (
    from plain_words, range(1, 12) as starts (start), range(2, 5) as sizes (size)
    select word, substr(word, start, size) as piece, start = 1 as opens, start + size - 1 = n_letters as closes
    where start + size - 1 <= n_letters
),

common_pieces as (
    from pieces
    select piece, count_if(opens) as opening, count_if(closes) as closing, count_if(not opens and not closes) as inside
    where piece not in (from lexicon select word where blocked or mature)
    group by piece
),

letters as (
    from (from plain_words select unnest(string_split(word, '')) as letter)
    select letter, row_number() over (order by count(*) desc, letter) as rank
    group by letter
    qualify rank <= 30
),

commonest as (
    from letters where rank <= 5
),

ideas (family, declaration) as (
    from common_pieces select 'starts with', json_object('starts_with', piece) where opening >= 14
    union all
    from common_pieces select 'ends with', json_object('ends_with', piece) where closing >= 18
    union all
    from common_pieces select 'contains', json_object('contains', piece)
    where inside >= 12 and (piece in (from plain_words select word where is_read and zipf >= 3.8) or piece = repeat(piece[1], 2))
    union all
    from names select 'in sequence', json_object('in_sequence', word) where n_letters <= 4
    union all
    from names select 'uses all', json_object('uses_all', word) where n_letters between 4 and 5
    union all
    from names select 'only uses', json_object('only_uses', word) where n_letters between 6 and 8
    union all
    from names select 'avoids', json_object('avoids', word) where n_letters = 5
    union all
    from letters, range(1, 5) as counts (times) select 'has exactly', json_object('has_exactly', json_object(letter, times))
    union all
    from letters as one, letters as other
    select 'has exactly', json_object('has_exactly', json_object(one.letter, 2, other.letter, 2))
    where one.letter < other.letter
    union all
    from letters as one, letters as other
    select 'both ends', json_object('starts_with', one.letter, 'ends_with', other.letter)
    union all
    from letters, commonest as one, commonest as other
    select 'combination', json_object(unnest(['starts_with', 'ends_with']), letters.letter, 'avoids', one.letter || other.letter)
    where one.letter < other.letter and letters.letter not in (one.letter, other.letter)
    union all
    from letters as one, letters as other
    select 'combination', json_object(unnest(['starts_with', 'ends_with']), one.letter, 'has_exactly', json_object(other.letter, 2))
    where one.letter <> other.letter
)

from ideas
select family, declaration::text as declaration;
