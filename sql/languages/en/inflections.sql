-- Words that could be a form of another word. Some are words in their own right too (NEWS, BUILDING).
create table stage.inflections as
from stage.regular_forms
select word, base, part_of_speech, ending
union
from stage.irregular_forms
select unnest(forms), base, part_of_speech, if(part_of_speech = 'noun', 's', 'irregular');
