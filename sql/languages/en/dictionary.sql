-- The words before the lists add to them or take from them, each with its sources.
create table stage.dictionary as
from (
    {% if language.settings.dictionary %}
    from raw.own_dictionary select distinct word, 'own dictionary' as source
    {% else %}
    from stage.default_dictionary select word, source
    union all
    from stage.supplement select word, 'supplement.txt'
    union all
    from stage.derived_words select word, 'derived'
    {% endif %}
)
select word, list_sort(list(source)) as sources
group by word;
