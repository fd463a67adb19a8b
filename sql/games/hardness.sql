-- How hard each puzzle is, on any scale. A kind that knows has a job of this name.
create table stage.hardness as
select '' as key, 0::double as hardness limit 0;
