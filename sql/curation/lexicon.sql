-- Every word's standing, in any language. stage.entries has what the language's sources say; the lists have the last word.
create table lexicon as
with reasons (list, reason, rank) as (
    values ('names', 'name', 1), ('obscure', 'obscure', 2), ('inflections', 'inflection', 3), ('variants', 'variant', 4),
        ('unsuitable', 'unsuitable', 5)
),
listed as (
    from (from raw.lists select list, word union all from raw.own_answers select 'familiar', word)
    left join reasons using (list)
    select word, bool_or(list = 'familiar') as is_familiar, arg_min(reason, rank) as listed_reason
    group by word
),
judged as (
    from stage.entries
    anti join (from raw.lists where list = 'remove') using (word)
    left join listed using (word)
    left join (from raw.spellings select word, spelling as chosen) using (word)
    select
        *,
        word in (from stage.blocked) as blocked,
        word in (from stage.read_words except from stage.blocked) as offerable,
        if(is_familiar, null, objection) as source_reason
)
from judged
select
    word,
    coalesce(chosen, spelling) as spelling,
    length(word)::integer as n_letters,
    zipf,
    case
        when blocked then 'blocked'
        {% if language.settings.answers %}
        when word not in (from raw.own_answers select word) then 'unlisted'
        {% else %}
        else coalesce(listed_reason, source_reason, case when not is_defined then 'undefined' when not offerable then 'unread' end)
        {% endif %}
    end as exclusion,
    if(chosen is null, spellings, [chosen] || [each for each in spellings if lower(each) <> lower(chosen)]) as spellings,
    familiarity,
    not blocked and coalesce(listed_reason not in ('name', 'obscure'), true) and source_reason is distinct from 'name'
        and (is_common or is_familiar is true) as recognisable,
    blocked,
    offerable,
    word in (from stage.mature) as mature
order by word;

comment on table lexicon is 'Every word of this language that the games accept.';
{% include "curation/_lexicon_columns.sql" %}
