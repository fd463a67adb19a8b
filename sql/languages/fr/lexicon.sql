create table lexicon as
with measured as (
    from (from stage.source_spellings anti join stage.added using (word) union all from stage.added_spellings)
    left join stage.listed using (word)
    select
        * exclude (lists),
        coalesce(lists, []) as own_lists,
        3 + log10(coalesce(per_million, 0) / 2 + 0.05) as lexique_zipf,
        'block' in own_lists or 'allow' not in own_lists and word in (from raw.offensive) as blocked
    where 'remove' not in own_lists
)

from measured
left join stage.lemmas using (word)
left join stage.listed_exclusions using (word)
select
    word,
    coalesce(lemma, spellings[1]) as spelling,
    length(word)::integer as n_letters,
    zipf,
    case
        when blocked then 'blocked'
        {% if settings.answers %}
        when word not in (from raw.own_answers select word) then 'unlisted'
        {% else %}
        when listed_reason is not null then listed_reason
        when is_lemma is null then if('familiar' in own_lists, null, 'unattested')
        when not is_lemma then 'inflection'
        when lemma is null then 'unsuitable'  -- a pronoun, a preposition or the like
        when not is_common and 'familiar' not in own_lists then 'rare'
        {% endif %}
    end as exclusion,
    spellings,
    round((zipf + least(zipf, lexique_zipf) + lexique_zipf) / 3, 2) as familiarity,
    case
        when blocked or 'obscure' in own_lists then false
        when 'familiar' in own_lists then true
        else coalesce(zipf >= {{ settings.min_zipf }} and spoken_per_million >= {{ settings.min_per_million }}, false)
    end as recognisable,
    blocked
order by word;

{% include "languages/common/_lexicon_comments.sql" %}
