create table lexicon as
with listed as (
    -- Asked here, of the few listed words, because searching a list in every row is slow.
    from stage.listed
    select
        word,
        'block' in lists as on_block, 'allow' in lists as on_allow, 'remove' in lists as on_remove,
        'familiar' in lists as on_familiar, 'obscure' in lists as on_obscure
),

measured as (
    from (from stage.source_spellings anti join stage.added using (word) union all from stage.added_spellings)
    left join listed using (word)
    select
        *,
        3 + log10(coalesce(per_million, 0) / 2 + 0.05) as lexique_zipf,
        on_block is true or on_allow is not true and word in (from raw.offensive) as blocked
    where on_remove is not true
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
        when is_lemma is null then if(on_familiar, null, 'unattested')
        when not is_lemma then 'inflection'
        when lemma is null then 'unsuitable'  -- a pronoun, a preposition or the like
        when not is_common and on_familiar is not true then 'rare'
        {% endif %}
    end as exclusion,
    spellings,
    round((zipf + least(zipf, lexique_zipf) + lexique_zipf) / 3, 2) as familiarity,
    case
        when blocked or on_obscure then false
        when on_familiar then true
        else coalesce(zipf >= {{ settings.min_zipf }} and spoken_per_million >= {{ settings.min_per_million }}, false)
    end as recognisable,
    blocked
order by word;

{% include "languages/common/_lexicon_comments.sql" %}
