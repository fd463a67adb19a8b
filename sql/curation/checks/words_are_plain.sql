-- Words must have 1 to 30 letters of the alphabet, and be listed once.
from lexicon
select word, count(*) as times
group by word
having times > 1 or not regexp_full_match(word, '[' || {{ language.alphabet.characters ~ language.alphabet.stand_ins | join }} || ']{1,30}')
order by word;
