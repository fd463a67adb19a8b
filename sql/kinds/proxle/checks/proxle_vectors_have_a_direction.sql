-- These words' vectors are all zeros, so they have no cosine. Is the game's model a sentence model?
from proxle_vectors
select word
where list_dot_product(vector, vector) = 0
order by word;
