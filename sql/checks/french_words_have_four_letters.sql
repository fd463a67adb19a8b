-- French words must be four letters from a to z, and listed once.
from french_words
select word, count(*) as times
group by word
having times > 1 or not regexp_full_match(word, '[a-z]{4}')
order by word;
