"""Runs the files in a scope's checks/ folders: queries that must return no row."""

from collections.abc import Callable
from functools import partial
from itertools import takewhile
from pathlib import Path

from wordworks.support.errors import CheckError
from wordworks.support.tabular import aligned, and_more
from wordworks.warehouse.scope import Scope

ROWS_SHOWN = 40


def run_checks(scope: Scope, section: str, written: Callable[[str], str]) -> None:
    """`section` is the scope's place in the settings, and `written` shows its words as text.

    A check's opening comment is its message. Of two checks with one name, the later folder's counts.
    """
    checks = {path.stem: path for folder in scope.folders for path in sorted(folder.glob("checks/*.sql"))}
    failures = [
        f"the check {name} failed for [{section}]. {written(failure)}"
        for name, path in checks.items()
        if (failure := scope.cached(f"check {name}", partial(_failure, scope, path)))
    ]
    if failures:
        raise CheckError("\n\nAlso, ".join(failures))


def _failure(scope: Scope, path: Path) -> str | None:
    sql = scope.render(path)
    if not (rows := scope.records(sql)):
        return None
    comment = takewhile(lambda line: line.startswith("--"), sql.splitlines())
    message = " ".join(line.removeprefix("--").strip() for line in comment)
    shown = [list(rows[0]), *(list(row.values()) for row in rows[:ROWS_SHOWN])]
    table = aligned(shown, indent="  ")
    return f"{message}\n{table}{and_more(len(rows), ROWS_SHOWN)}"
