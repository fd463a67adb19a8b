-- Why a word is never a start.
create table stage.french_exclusions as
from french_words
select word, case
    when blocked then 'blocked'
    when word in (from raw.french_lists select word where list = 'obscure') then 'obscure'
    when freq_books is null then 'unattested'
    else 'rare'
end as reason
where not recognisable;
