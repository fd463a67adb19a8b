create table build_info as
from raw.build_info
select kind, name, value
order by kind, name;

comment on table build_info is 'What this file was built from, beside the packages in sources. It holds no date, so equal inputs give equal rows.';
comment on column build_info.kind is 'program, setting (defaults included), file (in the data folder), bundled file (in the data that comes with Wordworks) or own list (a dictionary or answers given in the settings).';
comment on column build_info.name is 'The program, the setting as section.key, or the file''s path within the data folder.';
comment on column build_info.value is 'The version (for code, a hash of the pipeline and its SQL), the setting''s value (null if unset) or the file''s SHA-256.';
