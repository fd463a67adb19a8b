-- A language that has only a word list. Every word is an answer unless a list says otherwise.
create table lexicon as
with spelled as (
    from (from raw.own_dictionary union from stage.added)
    select word, list(spelling order by spelling) as spellings
    group by word
)

from spelled
left join stage.listed using (word)
left join stage.listed_exclusions using (word)
select
    word,
    spellings[1] as spelling,
    length(word)::integer as n_letters,
    0::double as zipf,
    case
        when 'block' in lists then 'blocked'
        {% if settings.answers %}
        when word not in (from raw.own_answers select word) then 'unlisted'
        {% else %}
        else listed_reason
        {% endif %}
    end as exclusion,
    spellings,
    0::double as familiarity,
    not list_has_any(coalesce(lists, []), ['block', 'obscure', 'names']) as recognisable,
    coalesce('block' in lists, false) as blocked
where 'remove' not in coalesce(lists, [])
order by word;

{% include "languages/common/_lexicon_comments.sql" %}
