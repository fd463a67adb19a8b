-- What the lists alone say against a word as an answer.
create table stage.listed_exclusions as
from stage.listed
select word, case
    when 'names' in lists then 'name'
    when 'obscure' in lists then 'obscure'
    when 'inflections' in lists then 'inflection'
    when 'variants' in lists then 'variant'
    when 'unsuitable' in lists then 'unsuitable'
end as listed_reason
where listed_reason is not null;
