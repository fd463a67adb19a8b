-- The recipe of every language that has no SQL of its own. With only a word list, every word is an answer
-- unless a curation list says otherwise.
create table lexicon as
with judged as (
    from stage.spellings
    select *, case
        when is_lemma is null then 'unattested'
        when not is_lemma then 'inflection'
        when is_name then 'name'
        when is_english then 'foreign'
        when zipf < {{ settings.answer_zipf or 0 }} then 'rare'
    end as objection
),

merged as (
    from judged
    select
        word,
        -- Of papa and papá, an answer shows the commonest that is fit to be one.
        first(spelling order by objection is not null, not is_lemma, zipf desc, spelling desc) as shown,
        first(objection order by objection is not null, not is_lemma, zipf desc, spelling desc) as objection,
        list(spelling order by zipf desc, spelling desc) as spellings,
        max(zipf) as zipf
    group by word
)

from merged
left join (from stage.listed select word, lists as on_lists) using (word)
left join stage.listed_exclusions using (word)
select
    word,
    shown as spelling,
    length(word)::integer as n_letters,
    zipf,
    case
        when word in (from stage.blocked) then 'blocked'
        {% if settings.answers %}
        when word not in (from raw.own_answers select word) then 'unlisted'
        {% else %}
        when listed_reason is not null then listed_reason
        when 'familiar' not in coalesce(on_lists, []) then objection
        {% endif %}
    end as exclusion,
    spellings,
    zipf as familiarity,
    case
        when word in (from stage.blocked) or list_has_any(on_lists, ['obscure', 'names']) then false
        when 'familiar' in on_lists then true
        else zipf >= {{ settings.min_zipf or 0 }} and coalesce(objection not in ('name', 'foreign', 'unattested'), true)
    end as recognisable,
    word in (from stage.blocked) as blocked
where 'remove' not in coalesce(on_lists, [])
order by word;

{% include "languages/common/_lexicon_comments.sql" %}
