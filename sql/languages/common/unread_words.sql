-- Words that are accepted, but that a game never offers. Only English has any.
create table stage.unread_words (word text);
