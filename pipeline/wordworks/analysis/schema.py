"""Makes docs/schema.md from a database's own comments."""

from collections.abc import Iterator
from pathlib import Path

from wordworks.analysis.database import Database, open_database
from wordworks.analysis.plays import create_plays
from wordworks.analysis.questions import Analyses

INTRODUCTION = """# Schema

The tables of `words.duckdb`. `make schema` generates this page from the `comment on` statements in `sql/`,
so edit those. These are the tables in `main` of the default site. [Analysts](analysts.md#where-the-tables-are) says
where those of other games and languages are, and has the commands and examples."""

OURS = "not internal and database_name in (current_database(), 'temp') and schema_name = 'main'"


def schema_page(kinds: Analyses, db: Path) -> str:
    with open_database(db) as database:
        create_plays(kinds, database, [])
        entries = database.rows(
            f"""from duckdb_tables() select table_name, 'Table', comment where {OURS}
            union all
            from duckdb_views() select view_name, 'View', comment where {OURS}
            union all
            from duckdb_functions()
            select function_name || '(' || array_to_string(parameters, ', ') || ')', 'Macro', comment where {OURS}
            order by 1"""
        )
        contents = " · ".join(f"[`{name}`](#{name})" for name, kind, _ in entries if kind != "Macro")
        sections = ("\n".join(_section(database, *entry)) for entry in entries)
        return "\n\n".join([INTRODUCTION, contents, *sections]) + "\n"


def _section(database: Database, name: str, kind: str, comment: str | None) -> Iterator[str]:
    yield f"## {name}\n\n{'' if kind == 'Table' else f'{kind}. '}{_escaped(comment)}"
    if columns := database.rows(
        f"""from duckdb_columns() select column_name, lower(data_type), comment
        where {OURS} and table_name = ? order by column_index""",
        name,
    ):
        yield "\n| Column | Type | Meaning |\n|---|---|---|"
        yield from (f"| `{column}` | {data_type} | {_escaped(text)} |" for column, data_type, text in columns)


def _escaped(comment: str | None) -> str:
    return (comment or "").replace("|", r"\|").replace("<", r"\<")
