-- These frequent words have no vector, so Proxle would give them no reading.
from lexicon
anti join proxle_vectors using (word)
select word, zipf
where n_letters between 3 and 5 and zipf >= 3
order by word;
