-- Every valid word, and the lists that it came from.
create table stage.dictionary as
with listed as (
    {% if settings.dictionary %}
    from raw.own_dictionary select word, 'own dictionary' as source
    {% else %}
    from stage.default_dictionary select word, source
    union all
    from stage.supplement select word, 'supplement.txt'
    union all
    from stage.derived_words select word, 'derived'
    {% endif %}
    union all
    from raw.lists select word, 'add.txt' where list = 'add'
    union all
    from raw.own_answers select word, 'own answers'
)

from listed
anti join (from raw.lists where list = 'remove') using (word)
select word, list_sort(list_distinct(list(source))) as sources
group by word;
