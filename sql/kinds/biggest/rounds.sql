create table rounds as
-- Short, common base words show how the rule works and give no long answer away.
with chosen as (
    from valid_words
    join stage.round_words using (word, n_letters)
    select id, list(word order by example_cost, word)[:3] as examples
    where example_cost is not null
    group by id
),

for_adults as (
    from (from raw.rounds select id, unnest(examples) as word) join lexicon using (word)
    select id where mature and {{ settings.audience }} = 'children'
)

from raw.rounds as declared
left join chosen using (id)
select
    id, rule, prompt, patterns, highlight, unselectable_keys,
    if(declared.examples = [] or id in (from for_adults), coalesce(chosen.examples, []), declared.examples) as examples,
    kind, needs
order by id;

comment on table rounds is 'The constraint rounds of Biggest Word, from rounds.toml.';
comment on column rounds.id is 'The round''s id, which never changes.';
comment on column rounds.rule is 'A short statement of the constraint.';
comment on column rounds.prompt is 'What players read after "What''s the biggest word you can think of".';
comment on column rounds.patterns is 'Regular expressions that must all match the whole word.';
comment on column rounds.highlight is 'The letters that stand out on screen.';
comment on column rounds.unselectable_keys is 'The letters that the round rules out.';
comment on column rounds.examples is 'Up to three short everyday answers.';
comment on column rounds.kind is 'The kind of constraint, such as starts_with, or combination.';
comment on column rounds.needs is 'For each pattern, what a guess that fails it is told.';
