-- Forms that the dictionary lacks, but that a guessing game should accept.
create table stage.extra_forms as
select '' as word limit 0;
