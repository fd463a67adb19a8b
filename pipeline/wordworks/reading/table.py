"""Reads a CSV file whose columns are known by name, wherever a spreadsheet left them."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from wordworks.reading.headings import find_header, heading_key, role_of
from wordworks.reading.rows import SAMPLE_LINES, Row, comment_lines, find_separator, split_rows
from wordworks.reading.text import WESTERN, read_text
from wordworks.support.errors import UserError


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
    text, names = (
        read_text(path, code_page),
        {"pos": "part_of_speech"} | {heading_key(name): name for name in wanted},
    )

    def name_of(cell: str) -> str | None:
        name = names.get(heading_key(cell)) or role_of(cell)
        return name if name in wanted else None

    rows, remedy = (
        list(split_rows(text, find_separator(text, name_of))),
        f"Its header should read: {','.join(wanted)}",
    )
    if not rows:
        raise UserError("it is empty.", file=path, remedy=remedy)
    position, columns = find_header(rows[:SAMPLE_LINES], name_of) or (0, {})
    header, missing = rows[position], [name for name in wanted if name not in columns]
    if lacking := [name for name in missing if name not in optional]:
        cause = f"its header has no column {' or '.join(lacking)}."
        raise UserError(cause, file=path, line=header.line, remedy=remedy)
    keys = [heading_key(cell) for cell in header.cells]
    if twice := [name for name, at in columns.items() if keys.count(keys[at]) > 1]:
        raise UserError(f'two columns are called "{twice[0]}".', file=path, line=header.line)

    below = [row for row in rows[position:] if row.cells != header.cells]
    width = max(len(row.cells) for row in [header, *below])
    order = [columns.get(name, width) for name in wanted]
    order += [at for at in range(width) if at not in order]
    lines = text.split("\n")
    return Table(
        further_headings=[header.cell(at) for at in order[len(wanted) :]],
        rows=[Row(row.line, [row.cell(at) for at in order]) for row in below],
        missing=missing,
        header_line=header.line,
        comments=dict(
            sorted((comment_lines(text) | {row.line: lines[row.line - 1] for row in rows[:position]}).items())
        ),
    )


def whole_number(cell: str) -> int | None:
    """Also when a spreadsheet gave it decimals, as in 12.0 or 12,00."""
    whole, _, decimals = cell.replace(",", ".").partition(".")
    is_whole = whole.isascii() and whole.isdigit() and len(whole) < 10 and not decimals.strip("0")
    return int(whole) if is_whole else None
