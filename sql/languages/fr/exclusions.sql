-- French's rows of the table exclusions: why a word of four letters is never the start of a ladder.
create table stage.exclusions as
from french_words
select word, case
    when blocked then 'blocked'
    when word in (from raw.lists select word where list = 'obscure') then 'obscure'
    when freq_books is null then 'unattested'
    else 'rare'
end as reason
where not recognisable;
