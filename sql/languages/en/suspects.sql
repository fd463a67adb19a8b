create table stage.suspects as
from raw.offensive
union
from stage.ranked_senses select word where offensive and rank = 1;
