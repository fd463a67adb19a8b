-- The words that a source calls offensive.
create table stage.suspects as
from raw.offensive
union
from stage.forms select word where is_discouraged;
