-- The theme of each word that has one. Only a language whose senses have categories has any.
create table stage.themes as
select '' as theme, '' as word limit 0;
