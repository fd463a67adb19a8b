-- Answers that mean little by themselves: inflections such as GOING, then function words such as THAT.
create table stage.weak_answers as
from lexicon
select
    word,
    2 * (word in (from stage.inflections select word))::integer + (word not in (from stage.senses select word))::integer as weakness
where exclusion is null and weakness > 0;
