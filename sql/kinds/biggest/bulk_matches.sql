-- A query for each round, because DuckDB compiles a constant pattern once but a joined one for every row.
-- The `case` makes it try the cheap test of letters first, which spares the patterns most words.
create table stage.bulk_matches (id integer, word text);

{% for batch in rows("from raw.rounds select id, patterns, required_bits, ruled_out_bits order by id") | batch(50) %}
insert into stage.bulk_matches
{% for id, patterns, required, ruled_out in batch %}
from stage.bulk_words
select {{ id }}, word
where case when letter_bits & ({{ required }} | {{ ruled_out }}) = {{ required }} then
    true {% for pattern in patterns %} and regexp_full_match(word, {{ pattern }}){% endfor %}
else false end
{% if loop.last %};{% else %}union all{% endif %}
{% endfor %}
{% endfor %}
