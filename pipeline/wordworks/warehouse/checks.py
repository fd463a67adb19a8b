"""Runs sql/checks: queries that must return no row."""

from itertools import takewhile

from wordworks.errors import CheckError
from wordworks.warehouse.database import Warehouse
from wordworks.warehouse.jobs import CHECKS

ROWS_SHOWN = 10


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
    cells = [list(rows[0]), *([str(value) for value in row.values()] for row in rows[:ROWS_SHOWN])]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = ["  " + "  ".join(map(str.ljust, line, widths)).rstrip() for line in cells]
    if len(rows) > ROWS_SHOWN:
        lines.append(f"  and {len(rows) - ROWS_SHOWN:,} more")
    return "\n".join(lines)
