create table ladder_edges as
with wildcards as (
    from ladder_words, range(1, {{ settings.length }} + 1) as positions (position)
    select word, word[:position - 1] || '_' || word[position + 1:] as wildcard
)

from wildcards as this
join wildcards as other using (wildcard)
select this.word, other.word as neighbour
where this.word <> other.word
order by all;

comment on table ladder_edges is 'Pairs of words that differ in one letter. Each pair is listed both ways.';
comment on column ladder_edges.word is 'A word.';
comment on column ladder_edges.neighbour is 'A word one step from it.';
