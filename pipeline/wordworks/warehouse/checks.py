"""Runs sql/checks: queries that must return no row."""

from itertools import takewhile

from wordworks.errors import CheckError
from wordworks.tabular import aligned, and_more
from wordworks.warehouse.database import Warehouse
from wordworks.warehouse.jobs import CHECKS

ROWS_SHOWN = 40


def run_checks(warehouse: Warehouse) -> None:
    """Runs each check whose tables were built. A check's opening comment is its message."""
    failures = []
    for path in sorted(CHECKS.glob("*.sql")):
        sql = warehouse.render(path)
        if warehouse.built.issuperset(warehouse.tables_behind(sql)) and (rows := warehouse.records(sql)):
            comment = takewhile(lambda line: line.startswith("--"), sql.splitlines())
            message = " ".join(line.removeprefix("--").strip() for line in comment)
            failures.append(f"the check {path.stem} failed. {message}\n{_show(rows)}")
    if failures:
        raise CheckError("\n\nAlso, ".join(failures))


def _show(rows: list[dict[str, object]]) -> str:
    shown = aligned([list(rows[0]), *(list(row.values()) for row in rows[:ROWS_SHOWN])], indent="  ")
    return shown + and_more(len(rows), ROWS_SHOWN)
