-- The words that a round may show, with what rounds need to know of each.
create table stage.round_words as
from stage.offerable
select
    word, n_letters, zipf,
    exclusion is null as plain,
    recognisable as familiar,
    if(familiar and n_letters >= 3, greatest(n_letters, 4) - least(zipf, 4.5) / 2 + if(plain, 0, 1.5), null) as example_cost;
