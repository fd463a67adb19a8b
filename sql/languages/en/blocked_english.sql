-- Words that stay valid but are never shown first.
create table stage.blocked_english as
with allowed as (
    from raw.lists select word where list = 'allow'
),

flagged as (
    from raw.offensive
    union
    from stage.ranked_senses select word where offensive and rank = 1
),

roots as (
    (from flagged except from allowed)
    union
    from raw.lists select word where list = 'block'
),

-- The forms of a blocked word are blocked with it, unless they are the plain plural of another (SPICES).
forms as (
    from stage.inflections select word where base in (from roots) and ending not in ('er', 'est')
    union
    from roots select unnest([word || 's', if(regexp_matches(word, '(s|x|z|ch|sh|o)$'), word || 'es', null)])
    union
    from roots select word[:-2] || 'ies' where word like '%y'
),

innocent_forms as (
    from stage.inflections
    select word
    where base not in (from roots where word is not null) and length(base) > 3 and ending = 's' and word = base || 's'
)

from roots where word is not null
union
(from forms where word is not null except from allowed except from innocent_forms);
