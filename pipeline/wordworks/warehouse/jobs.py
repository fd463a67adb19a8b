"""The files in sql/: finding them, filling in their values, and seeing which tables they name."""

import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

NAME = re.compile(r"'[^']*'|--.*|([a-z_][\w.]*)")
"""A name in SQL, outside its strings and comments."""
TABLE_MADE = re.compile(r"^create (table|view|macro) (main\.)?([\w.]+)", re.MULTILINE)


class Job(NamedTuple):
    path: Path
    makes: str
    """table, view or macro."""
    in_main: bool
    """It is published in the schema main, wherever its scope's other tables go."""


class Code(str):
    """SQL that the pipeline wrote, such as a schema's name. A job prints it as it is."""


def literal(value: Any) -> str:
    match value:
        case Code():
            return str(value)
        case None:
            return "null"
        case bool() | int() | float():
            return repr(value)
        case list() | tuple():
            return f"[{', '.join(map(literal, value))}]"
        case _:
            return "'{}'".format(str(value).replace("'", "''"))


def replaced(expression: str, replacements: Mapping[str, str]) -> Code:
    """With single characters replaced. There may be thousands, so each is looked up by its code."""
    if not replacements:
        return Code(expression)
    first, last = ord(min(replacements)), ord(max(replacements))
    table = literal(" ".join(replacements.get(chr(code), chr(code)) for code in range(first, last + 1)))
    letter = (
        f"if(unicode(c) between {first} and {last}, string_split({table}, ' ')[unicode(c) - {first - 1}], c)"
    )
    return Code(f"array_to_string([{letter} for c in string_split({expression}, '')], '')")


def lines_of(path: Path) -> Code:
    """For a query's `from`: the lines of a UTF-8 file, in the column `line`."""
    whole_lines = "delim = '', quote = '', escape = '', header = false, auto_detect = false"
    return Code(f"read_csv({literal(path)}, columns = {{line: 'text'}}, {whole_lines})")


def names_in(sql: str) -> list[str]:
    """Every table that it reads is among them. A column that is named like a table only makes that table sooner."""
    return [name for name in dict.fromkeys(NAME.findall(sql)) if name]


def render(text: str, include: Callable[[str], str], values: Mapping[str, Any]) -> str:
    """Whatever a job prints with {{ }} becomes a literal, so users' text can never become SQL."""
    from jinja2 import Environment, FunctionLoader, StrictUndefined  # only a job that runs needs it

    environment = Environment(finalize=literal, undefined=StrictUndefined, loader=FunctionLoader(include))
    return environment.from_string(text).render(values)


def find_jobs(folders: Iterable[Path]) -> dict[str, Job]:
    """Each job, by the name that its `create` statement gives. Of two, the later folder's counts."""
    jobs = {}
    for path in (path for folder in folders for path in sorted(folder.glob("[!_]*.sql"))):
        makes, main, name = TABLE_MADE.findall(path.read_text(encoding="utf-8"))[0]
        jobs[name] = Job(path, makes, bool(main))
    return jobs
