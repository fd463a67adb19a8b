-- A query for each round, because DuckDB compiles a constant pattern once but a joined one for every row.
create table stage.round_matches (id integer, word text);

{% for batch in rows("from raw.rounds select id, patterns order by id") | batch(50) %}
insert into stage.round_matches
{% for id, patterns in batch %}
from words select {{ id }}, word
where {% for pattern in patterns %}regexp_full_match(word, {{ pattern }}){% if not loop.last %} and {% endif %}{% endfor %}
{% if loop.last %};{% else %}union all{% endif %}
{% endfor %}
{% endfor %}
