-- The words that are not offered to children. The bundled list has its inflections; a site's own need not.
create table stage.mature as
with listed as (
    from raw.lists select word where list = 'mature'
)
from listed
union
from stage.bases select word where base in (from raw.lists select word where list = 'mature' and is_own);
