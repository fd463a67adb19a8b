create table stage.declared_targets as
select
    unnest({{ settings.targets.keys() | list }}) as target,
    unnest({{ settings.targets.values() | list }}) as emoji;
