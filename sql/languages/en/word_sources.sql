create table word_sources as
from stage.dictionary
full join (from stage.added select word, list(distinct source) as added group by word) using (word)
left join stage.commonness using (word)
select word, band, if(added is null, sources, list_sort(list_concat(coalesce(sources, []), added))) as sources
order by word;

comment on table word_sources is 'Where each English word comes from, before remove.txt applies.';
comment on column word_sources.word is 'The word, in lowercase a-z.';
comment on column word_sources.band is 'As in words.';
comment on column word_sources.sources is 'As in words.';
