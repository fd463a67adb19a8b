"""Writes docs/schema.md from a database's own comments: `python -m wordworks.analysis.schema DB PAGE`."""

import sys
from collections.abc import Iterator
from pathlib import Path

from wordworks import atomic
from wordworks.analysis.database import Database, open_database
from wordworks.analysis.plays import create_plays

INTRODUCTION = """# Schema

The tables of `words.duckdb`. `make schema` generates this page from the `comment on` statements in `sql/`,
so edit those. A game that is switched off has no tables. [Analysts](analysts.md) has the commands and examples."""

OURS = "not internal and database_name in (current_database(), 'temp')"


def schema_page(db: Path) -> str:
    with open_database(db) as database:
        create_plays(database.connection, [])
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


if __name__ == "__main__":
    atomic.write_text(Path(sys.argv[2]), schema_page(Path(sys.argv[1])))
