"""The files in sql/: finding them, filling in their values, and seeing which tables they read."""

import re
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined

from wordworks.locations import SQL

CHECKS = SQL / "checks"
COMMENT_OR_STRING = re.compile(r"--.*|'(?:[^']|'')*'")
TABLE_READ = re.compile(r"\b(?:from|join|unpivot)\s+((?:\w+\.)?\w+)")
TABLE_MADE = re.compile(r"^create (?:table|view|macro) ([\w.]+)", re.MULTILINE)


def literal(value: Any) -> str:
    match value:
        case None:
            return "null"
        case bool() | int() | float():
            return repr(value)
        case list() | tuple():
            return f"[{', '.join(map(literal, value))}]"
        case _:
            return "'{}'".format(str(value).replace("'", "''"))


# Whatever a job prints with {{ }} becomes a literal, so users' text can never become SQL.
_templates = Environment(finalize=literal, undefined=StrictUndefined, autoescape=False)


def render(path: Path, **values: Any) -> str:
    return _templates.from_string(path.read_text(encoding="utf-8")).render(values)


def find_jobs() -> dict[str, Path]:
    """Each table's file, by the name that its `create` statement gives."""
    paths = (path for path in sorted(SQL.glob("*/*.sql")) if path.parent != CHECKS)
    return {TABLE_MADE.findall(path.read_text(encoding="utf-8"))[0]: path for path in paths}


def tables_read(sql: str) -> list[str]:
    """Names after `from` and `join`. Those of CTEs come too, so a CTE must not take a table's name."""
    return list(dict.fromkeys(TABLE_READ.findall(COMMENT_OR_STRING.sub("", sql))))
