-- The words that the space is fitted on. No list of the maintainer's is read, so no edit can move their scores.
create table stage.meaning_base as
from stage.meaning_senses
semi join stage.default_dictionary using (word)
left join stage.commonness using (word)
select distinct word, coalesce(zipf, 0) as zipf, coalesce(band <= 50 and zipf >= 2.5, false) as common;
