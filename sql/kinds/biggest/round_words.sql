-- The words that a round counts as everyday or may show, with what rounds need to know of each.
create table stage.round_words as
from lexicon
left join (from stage.offerable select word, true as offered) using (word)
select
    word, n_letters, zipf,
    offered is true as is_shown,
    exclusion is null as plain,
    recognisable and (is_shown or not offerable) as familiar,
    if(is_shown and familiar and n_letters >= 3, greatest(n_letters, 4) - least(zipf, 4.5) / 2 + if(plain, 0, 1.5), null) as example_cost
where is_shown or familiar;
