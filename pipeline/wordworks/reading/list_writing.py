"""Writes lists: a clean copy for a new site, and a change to one row."""

import csv
import io
import re
from collections.abc import Mapping
from pathlib import Path, PurePath
from typing import Any

from wordworks.reading.headings import ROLES
from wordworks.reading.own_words import Entry, OwnWords
from wordworks.reading.rows import split_rows
from wordworks.reading.sheet import SUFFIXES
from wordworks.reading.text import read_text
from wordworks.support import atomic
from wordworks.support.errors import UserError
from wordworks.support.tabular import spreadsheet_safe

TEXT_SUFFIXES = (".csv", ".tsv", ".txt")


def copy_name(name: str) -> str:
    """A workbook stays a workbook and a text file a text file. Any other list becomes CSV."""
    suffix = PurePath(name).suffix.lower()
    if suffix in (".xlsx", *TEXT_SUFFIXES):
        return name
    return PurePath(name).stem + (".xlsx" if suffix in SUFFIXES else ".csv")


def used_roles(own: OwnWords) -> list[str]:
    return [role for role in ROLES if role in own.columns.at]


def write_copy(own: OwnWords, path: Path) -> None:
    """It has the list's own columns and nothing else, so that it can go into a public repository."""
    roles = used_roles(own)
    rows = [["Date" if role == "day" else role.capitalize() for role in roles]]
    rows += [
        [str(getattr(entry, "spelling" if role == "word" else role) or "") for role in roles]
        for entry in own.rows
    ]
    if path.suffix.lower() != ".xlsx":
        # A lone WORD at the top of a text file could be taken for a word.
        rows = rows[1:] if path.suffix.lower() == ".txt" and len(roles) == 1 else rows
        _write_text(path, "".join(_line(row, "\t" if path.suffix.lower() == ".tsv" else ",") for row in rows))
        return

    from openpyxl import Workbook  # slow to import

    book = Workbook()
    for number, row in enumerate(rows, start=1):
        _fill(book.worksheets[0], number, dict(enumerate(row)))
    for letter in "ABCDEF":
        book.worksheets[0].column_dimensions[letter].width = 28
    with atomic.replacing(path) as draft:
        book.save(draft)


def change_row(own: OwnWords, path: Path, code_page: str, entry: Entry, texts: Mapping[str, str]) -> None:
    """`texts` are the row's new cells, by role. All else in the file stays."""
    cells = {own.columns.at[role]: text for role, text in texts.items() if role in own.columns.at}
    is_alone = sum(each.row == entry.row for each in own.rows) == 1
    if not is_alone or path.suffix.lower() not in (".xlsx", *TEXT_SUFFIXES) or own.file.place == "item":
        raise UserError(
            "this file cannot be changed from here.", file=path, line=entry.row, remedy="Edit it there."
        )
    if own.file.sheet:
        from openpyxl import load_workbook

        book = load_workbook(path)
        _fill(book[own.file.sheet], entry.row, cells)
        with atomic.replacing(path) as draft:
            book.save(draft)
        return
    text = read_text(path, code_page)
    row = next(row for row in split_rows(text, own.file.separator) if row.line == entry.row)
    new = [cells.get(at, row.cell(at)) for at in range(max(len(row.cells), max(cells) + 1))]
    lines, span = (
        [f"{line}\n" for line in text.removesuffix("\n").split("\n")],
        "".join(row.cells).count("\n") + 1,
    )
    lines[row.line - 1 : row.line - 1 + span] = [_line(new, own.file.separator or ",")]
    _write_text(path, "".join(lines))


def _fill(sheet: Any, row: int, cells: Mapping[int, str]) -> None:
    for at, text in cells.items():
        cell = sheet.cell(row, at + 1)
        cell.value = re.sub(r"[\x00-\x1f]", " ", text) or None
        cell.data_type = "s" if text else "n"  # never a formula


def _line(cells: list[str], separator: str) -> str:
    csv.writer(line := io.StringIO(), delimiter=separator, lineterminator="\n").writerow(
        map(spreadsheet_safe, cells)
    )
    return line.getvalue()


def _write_text(path: Path, text: str) -> None:
    """Without the mark, Excel would misread accents."""
    atomic.write_text(path, text if text.isascii() else f"\ufeff{text}")
