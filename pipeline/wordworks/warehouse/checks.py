"""Runs the files in a scope's checks/ folders: queries that must return no row."""

from functools import partial
from itertools import takewhile
from pathlib import Path

from wordworks.support.errors import CheckError
from wordworks.support.tabular import aligned, and_more
from wordworks.warehouse.scope import Scope

ROWS_SHOWN = 40


def run_checks(scope: Scope, section: str) -> None:
    """`section` is the scope's place in the settings. A check's opening comment is its message."""
    failures = [
        f"the check {path.stem} failed for [{section}]. {failure}"
        for path in scope.checks
        if (failure := scope.remembered(f"check {path.stem}", partial(_failure, scope, path)))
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
    written = str.maketrans(scope.given("language.alphabet.stand_ins"))
    table = aligned(([str(cell).translate(written) for cell in row] for row in shown), indent="  ")
    return f"{message}\n{table}{and_more(len(rows), ROWS_SHOWN)}"
