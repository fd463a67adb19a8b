create table proxle_scale as
from raw.scale order by temperature;

comment on table proxle_scale is 'From a cosine to the temperature that Proxle shows. A lower cosine than any here is 0, and the answer itself is 100.';
comment on column proxle_scale.temperature is 'From 1 to 99.';
comment on column proxle_scale.least_cosine is 'The least cosine that gets it.';
