-- How common a word is by both measures. wordfreq counts names and foreign words too, so SCOWL has to agree.
create table stage.commonness as
with bands as (
    from raw.scowl
    select word, min(band) as band, bool_or(dialect in ('english', 'american')) as american
    group by word
),

frequencies as (
    from stage.wordfreq select spelling as word, zipf
)

from frequencies
full join bands using (word)
select word, coalesce(zipf, 0) as zipf, band, coalesce(american, false) as american;
