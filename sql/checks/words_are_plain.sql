-- Words must be 1 to 30 letters from a to z, and listed once.
from words
select word, count(*) as times
group by word
having times > 1 or not regexp_full_match(word, '[a-z]{1,30}')
order by word;
