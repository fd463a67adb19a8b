"""Reads a CSV file whose columns are known by name, wherever a spreadsheet left them."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from wordworks.reading.rows import Row, split_rows
from wordworks.reading.text import WESTERN, read_text
from wordworks.support.errors import UserError

ALIASES = {"date": "day", "pos": "partofspeech"}


@dataclass(frozen=True)
class Table:
    further_headings: list[str]
    rows: list[Row]
    """Each has the wanted cells in the wanted order, then the further ones."""
    missing: list[str]


def read_table(
    path: Path, wanted: list[str], optional: Collection[str] = (), code_page: str = WESTERN
) -> Table:
    """A column that is `optional` and missing reads as empty cells."""
    rows = list(split_rows(read_text(path, code_page)))
    keys = [_key(name) for name in wanted]
    needed = {_key(name) for name in wanted if name not in optional}
    header = next((row for row in rows if needed <= set(map(_key, row.cells))), None)
    if header is None:
        raise UserError("no header line was found.", file=path, remedy=f"It should read: {','.join(wanted)}")
    found = [_key(cell) for cell in header.cells]
    if twice := [name for name in wanted if found.count(_key(name)) > 1]:
        raise UserError(f'two columns are called "{twice[0]}".', file=path, line=header.line)
    below = [row for row in rows if row.line > header.line and row.cells != header.cells]
    width = max(len(row.cells) for row in [header, *below])
    order = [found.index(key) if key in found else width for key in keys]
    order += [at for at in range(width) if at not in order]

    def arranged(row: Row) -> Row:
        return Row(row.line, ["".join(row.cells[at : at + 1]) for at in order])

    missing = [name for name in wanted if _key(name) not in found]
    return Table(arranged(header).cells[len(wanted) :], [arranged(row) for row in below], missing)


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
