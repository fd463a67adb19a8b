-- wordfreq has a word with the ligature œ, without it, or both ways.
create table stage.frequencies as
from stage.wordfreq
select replace(spelling, 'œ', 'oe') as unligated, max(zipf) as zipf
group by unligated;
