"""Writes a query's result as a table, CSV or JSON. Values take DuckDB's own spelling."""

import csv
import json
from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import Any, TextIO

from duckdb import DuckDBPyRelation

from wordworks.support.errors import printable
from wordworks.support.tabular import aligned, spreadsheet_safe

ROWS_SHOWN = 100
INTEGERS = ("tinyint", "smallint", "integer", "bigint", "hugeint")
NUMBER_TYPES = {*INTEGERS, *(f"u{name}" for name in INTEGERS), "bignum", "decimal", "float", "double"}


def write_table(result: DuckDBPyRelation, stream: TextIO) -> None:
    rows = list(_as_text(result.limit(ROWS_SHOWN + 1)))
    if list(result.columns) == ["explain_key", "explain_value"]:
        # A query plan is a drawing of many lines.
        stream.writelines(printable(plan or "") for _, plan in rows)
        return
    lines = [list(result.columns), *(["NULL" if cell is None else cell for cell in row] for row in rows)]
    del lines[ROWS_SHOWN + 1 :]
    for position, is_number in enumerate(_number_columns(result)):
        if is_number:
            width = max(len(line[position]) for line in lines)
            for line in lines:
                line[position] = line[position].rjust(width)
    if len(rows) > ROWS_SHOWN:
        count = f"The first {ROWS_SHOWN} rows. There are more: --format csv or --output FILE gives them all."
    else:
        count = "1 row" if len(rows) == 1 else f"{len(rows)} rows"
    stream.write(f"{aligned(lines)}\n\n{count}\n")


def write_csv(result: DuckDBPyRelation, stream: TextIO) -> None:
    to_terminal = stream.isatty()

    def as_cell(text: str) -> str:
        return spreadsheet_safe(printable(text) if to_terminal else text)

    numbers, rows = _number_columns(result), _as_text(result)
    writer = csv.writer(stream, lineterminator="\n")
    # Python quotes only the line ending that it writes, and a bare carriage return would start a new row.
    quoting_writer = csv.writer(stream, lineterminator="\n", quoting=csv.QUOTE_ALL)
    body = (
        [cell if is_number else as_cell(cell or "") for cell, is_number in zip(row, numbers, strict=True)]
        for row in rows
    )
    for cells in chain([[as_cell(name) for name in result.columns]], body):
        (quoting_writer if any(cell and "\r" in cell for cell in cells) else writer).writerow(cells)


def write_json(result: DuckDBPyRelation, stream: TextIO) -> None:
    """An array with an object on each line."""
    to_terminal = stream.isatty()
    rows = _started(result.set_alias("_result").project("to_json(_result)::text"))
    stream.write("[")
    for position, (text,) in enumerate(rows):
        # JSON has no NaN or Infinity, though DuckDB writes them; and it lets some terminal controls through.
        if to_terminal or "NaN" in text or "Infinity" in text:
            record = json.loads(text, parse_constant=lambda _: None)
            text = json.dumps(record, ensure_ascii=to_terminal, separators=(",", ":"))
        stream.write(f"{',' if position else ''}\n{text}")
    stream.write("\n]\n")


def _number_columns(result: DuckDBPyRelation) -> list[bool]:
    return [kind.id in NUMBER_TYPES for kind in result.types]


def _as_text(result: DuckDBPyRelation) -> Iterator[Any]:
    return _started(result.project("columns(*)::text"))


def _started(result: DuckDBPyRelation) -> Iterator[Any]:
    """The rows as a stream. The first is fetched now, so that most bad queries fail before any output."""
    rows = iter(result.iter_rows())
    return chain(list(islice(rows, 1)), rows)


WRITERS: dict[str, Callable[[DuckDBPyRelation, TextIO], None]] = {
    "table": write_table,
    "csv": write_csv,
    "json": write_json,
}
