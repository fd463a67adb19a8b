"""Reads a CSV file whose columns are known by name, wherever a spreadsheet left them."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from wordworks.reading.rows import COMMENT_LINE, SAMPLE_LINES, SEPARATORS, Row, split_rows
from wordworks.reading.text import WESTERN, read_text
from wordworks.support.errors import UserError

ALIASES = {"date": "day", "pos": "partofspeech", "meaning": "definition"}


@dataclass(frozen=True)
class Table:
    further_headings: list[str]
    rows: list[Row]
    """Each has the wanted cells in the wanted order, then the further ones."""
    missing: list[str]
    header_line: int
    comments: dict[int, str]
    """The comment lines and any titles above the header, by their numbers."""


def read_table(
    path: Path, wanted: list[str], optional: Collection[str] = (), code_page: str = WESTERN
) -> Table:
    """A column that is `optional` and missing reads as empty cells. A # within a row is part of its text."""
    text, keys = read_text(path, code_page), [_key(name) for name in wanted]
    separator, header = _find_header(text, [name for name in wanted if name not in optional], path, wanted)
    found = [_key(cell) for cell in header.cells]
    if twice := [name for name in wanted if found.count(_key(name)) > 1]:
        raise UserError(f'two columns are called "{twice[0]}".', file=path, line=header.line)
    rows = list(split_rows(text, separator))
    below = [row for row in rows if row.line > header.line and row.cells != header.cells]
    width = max(len(row.cells) for row in [header, *below])
    order = [found.index(key) if key in found else width for key in keys]
    order += [at for at in range(width) if at not in order]

    def arranged(row: Row) -> Row:
        return Row(row.line, ["".join(row.cells[at : at + 1]) for at in order])

    titles = {row.line for row in rows if row.line < header.line}
    return Table(
        further_headings=arranged(header).cells[len(wanted) :],
        rows=[arranged(row) for row in below],
        missing=[name for name in wanted if _key(name) not in found],
        header_line=header.line,
        comments={
            number: line
            for number, line in enumerate(text.split("\n"), start=1)
            if number in titles or (COMMENT_LINE.match(line) and "sep=" not in line)
        },
    )


def whole_number(cell: str) -> int | None:
    """Also when a spreadsheet gave it decimals, as in 12.0 or 12,00."""
    whole, _, decimals = cell.replace(",", ".").partition(".")
    return (
        int(whole)
        if whole.isascii() and whole.isdigit() and len(whole) < 10 and not decimals.strip("0")
        else None
    )


def _find_header(text: str, needed: list[str], path: Path, wanted: list[str]) -> tuple[str, Row]:
    """The separator is the one that splits some line into the needed headings."""
    tries = [
        (separator, row)
        for separator in (*SEPARATORS, " ")
        for row in islice(split_rows(text, separator), SAMPLE_LINES)
    ]

    def lacking(row: Row) -> list[str]:
        return [name for name in needed if _key(name) not in map(_key, row.cells)]

    def merit(attempt: tuple[str, Row]) -> tuple[int, int]:
        return -len(lacking(attempt[1])), sum(_key(name) in map(_key, attempt[1].cells) for name in wanted)

    remedy = f"Its header should read: {','.join(wanted)}"
    if not tries:
        raise UserError("it is empty.", file=path, remedy=remedy)
    separator, header = max(tries, key=merit)
    if lacking(header):
        cause = f"its header has no column {' or '.join(lacking(header))}."
        raise UserError(cause, file=path, line=header.line, remedy=remedy)
    return separator, header


def _key(heading: str) -> str:
    name = "".join(heading.lower().partition(" #")[0].split()).replace("_", "").replace("-", "")
    return ALIASES.get(name, name)
