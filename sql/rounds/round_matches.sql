-- A query for each round, because DuckDB compiles a constant pattern once but a joined one for every row. The `case` makes it try the cheap test of letters first, which halves the time.
create table stage.round_matches (id integer, word text);

{% for batch in rows("""
    from raw.rounds
    select id, patterns, (
        from range(26) as alphabet (place) select sum(contains(required, chr(97 + place::integer))::integer << place)
    )
    order by id
""") | batch(50) %}
insert into stage.round_matches
{% for id, patterns, required_bits in batch %}
from stage.round_words
select {{ id }}, word
where case when letter_bits & {{ required_bits }} = {{ required_bits }} then
    true {% for pattern in patterns %} and regexp_full_match(word, {{ pattern }}){% endfor %}
else false end
{% if loop.last %};{% else %}union all{% endif %}
{% endfor %}
{% endfor %}
