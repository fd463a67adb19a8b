-- The words that are never shown first, with their inflections.
create table stage.blocked as
with allowed as (
    from raw.lists select word where list = 'allow'
),
roots as (
    (from stage.suspects except from allowed) union from raw.lists select word where list = 'block'
),

forms as (
    from roots union (from stage.bases select word where base in (from roots) except from allowed)
)
from forms
union
-- A blocked form may be a base in its turn: PROSTITUÉES is the plural of a participle.
(from stage.bases select word where base in (from forms) except from allowed);
