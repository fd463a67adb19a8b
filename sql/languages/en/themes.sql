-- The theme of a word's main sense. The numbers are WordNet's lexicographer files, as in lexnames(5WN).
create table stage.themes as
with names (category, theme) as (
    values
        (5, 'animals'), (13, 'food'), (8, 'body'), (20, 'plants'), (18, 'people'), (6, 'things'),
        (12, 'feelings'), (17, 'nature'), (19, 'nature'), (27, 'materials'), (38, 'movement')
)

from stage.chosen_senses
join names using (category)
select theme, word
where rank = 1 and word not in (from raw.lists select word where list = 'misfits');
