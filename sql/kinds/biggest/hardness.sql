create view stage.hardness as
from round_stats select id::text as key, difficulty::double as hardness;
