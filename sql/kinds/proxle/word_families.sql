-- Short words of one family, in both directions: a form and its base, and two forms of one base.
create table stage.word_families as
with members as (
    from stage.bases select unnest([word, base]) as word, base where length(word) <= 5
)
from members join members as other using (base)
select distinct members.word, other.word as relative
where members.word <> relative and length(members.word) between 3 and 5 and length(relative) between 3 and 5;
