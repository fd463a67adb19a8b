-- Derived words are accepted, but a game never offers one, unless a list has it.
create table stage.unread_words as
from words select word where sources = ['derived'] and not everyday;
