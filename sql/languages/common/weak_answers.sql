-- Answers that mean little by themselves. The weaker one is, the later it is dealt as a daily.
create table stage.weak_answers (word text, weakness integer);
