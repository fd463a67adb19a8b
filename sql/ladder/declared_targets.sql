create table stage.declared_targets as
select
    unnest({{ config.cacaple.targets.keys() | list }}) as target,
    unnest({{ config.cacaple.targets.values() | list }}) as emoji;
