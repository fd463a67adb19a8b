-- Answers that mean little by themselves. The weaker one is, the later it is dealt as a daily.
create table stage.weak_answers as
select '' as word, 0 as weakness limit 0;
