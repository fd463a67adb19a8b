-- The dictionary, with what rounds need to know of each word.
create table stage.round_words as
from lexicon
select
    word, n_letters, zipf,
    blocked or word in (from stage.unread_words) as blocked,
    exclusion is null as plain,
    recognisable as familiar,
    if(familiar and n_letters >= 3, greatest(n_letters, 4) - least(zipf, 4.5) / 2 + if(plain, 0, 1.5), null) as example_cost;
