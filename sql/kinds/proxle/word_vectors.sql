create view stage.word_vectors as
from raw.base_vectors
union all
from raw.extra_vectors;
