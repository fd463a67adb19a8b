"""Reads a CSV file whose columns are known by name, wherever a spreadsheet left them."""

from dataclasses import dataclass
from pathlib import Path

from wordworks.errors import UserError
from wordworks.reading.rows import Row, split_rows
from wordworks.reading.text import read_text

ALIASES = {"date": "day", "pos": "partofspeech"}


@dataclass(frozen=True)
class Table:
    further_headings: list[str]
    rows: list[Row]
    """Each has the wanted cells in the wanted order, then the further ones."""


def read_table(path: Path, wanted: list[str]) -> Table:
    rows = list(split_rows(read_text(path)))
    keys = [_key(name) for name in wanted]
    header = next((row for row in rows if set(keys) <= set(map(_key, row.cells))), None)
    if header is None:
        raise UserError("no header line was found.", file=path, remedy=f"It should read: {','.join(wanted)}")
    found = [_key(cell) for cell in header.cells]
    if twice := [name for name in wanted if found.count(_key(name)) > 1]:
        raise UserError(f'two columns are called "{twice[0]}".', file=path, line=header.line)
    below = [row for row in rows if row.line > header.line and row.cells != header.cells]
    order = [found.index(key) for key in keys]
    order += [at for at in range(max(len(row.cells) for row in [header, *below])) if at not in order]

    def arranged(row: Row) -> Row:
        return Row(row.line, ["".join(row.cells[at : at + 1]) for at in order])

    return Table(arranged(header).cells[len(wanted) :], [arranged(row) for row in below])


def whole_number(cell: str) -> int | None:
    """Also when a spreadsheet gave it decimals, as in 12.0 or 12,00."""
    whole, _, decimals = cell.replace(",", ".").partition(".")
    return (
        int(whole)
        if whole.isascii() and whole.isdigit() and len(whole) < 10 and not decimals.strip("0")
        else None
    )


def _key(heading: str) -> str:
    name = "".join(character for character in heading.lower() if character not in " _-")
    return ALIASES.get(name, name)
