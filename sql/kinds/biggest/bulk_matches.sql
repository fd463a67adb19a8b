-- An expression for each round, because DuckDB compiles a constant pattern once but a joined one for every row.
-- The outer `case` makes it try the cheap tests first, which spares the patterns most words.
create table stage.bulk_matches as
select 0 as id, '' as word where false
{% for batch in scope.rows("from raw.rounds select id, patterns, required_bits, ruled_out_bits, outlines order by id") | batch(250) %}
union all (
with matched as (
    from stage.bulk_words
    select word, concat(
        {% for id, patterns, required, ruled_out, outlines in batch %}
        case when letter_bits & {{ required }} = {{ required }}
            {% if ruled_out %} and letter_bits & {{ ruled_out }} = 0 {% endif %}
            {% for outline in outlines %} and word like {{ outline }} {% endfor %}
        then case when true {% for pattern in patterns %} and regexp_full_match(word, {{ pattern }}) {% endfor %}
        then {{ " " ~ id }} end end,
        {% endfor %}
    ) as ids
)

from matched select unnest(string_split(ids, ' ')[2:])::integer, word
)
{% endfor %};
