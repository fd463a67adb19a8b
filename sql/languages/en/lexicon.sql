create table lexicon as
from words
left join stage.exclusions using (word)
select
    word,
    word as spelling,
    n_letters,
    zipf,
    reason as exclusion,
    [word] as spellings,
    zipf as familiarity,
    everyday and not blocked and reason is distinct from 'name' as recognisable,
    blocked
order by word;

{% include "languages/common/_lexicon_comments.sql" %}
