-- WordNet lacks many a coarse word, so anything that looks like a plural counts as one. But SPICES is only of SPICE.
create table stage.bases as
with plurals as (
    from (from stage.default_dictionary select word union from stage.supplement)
    select word, unnest([
        word[:-2], if(regexp_matches(word, '(s|x|z|ch|sh|o)es$'), word[:-3], null), if(word like '%ies', word[:-4] || 'y', null)
    ]) as base
    where word like '%s'
),
plain_plurals as (
    from stage.inflections select word where word = base || 's' and length(base) > 3
)
from (from stage.inflections select word, base where ending not in ('er', 'est') union from plurals where base is not null)
where word = base || 's' or word not in (from plain_plurals);
