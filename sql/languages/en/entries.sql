-- What the sources say of each word. wordfreq counts names and foreign words too, so SCOWL has to agree that one is common.
create view stage.entries as
from word_sources
left join (from stage.commonness select word, zipf) as counted using (word)
left join stage.objections as found using (word)
select
    word, word as spelling, [word] as spellings, coalesce(counted.zipf, 0) as zipf, coalesce(counted.zipf, 0) as familiarity,
    coalesce(band <= {{ language.settings.max_band }} and counted.zipf >= {{ language.settings.min_zipf }}, false) as is_common,
    coalesce(found.objection, if(is_common, null, 'rare')) as objection,
    word in (from stage.chosen_senses select word) as is_defined;
