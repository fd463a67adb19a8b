"""Reads a game's own list: its words in their order, each with any clue, definition, message, set and day."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import NamedTuple

from wordworks.reading.columns import Columns, find_columns
from wordworks.reading.dates import read_dates
from wordworks.reading.list_file import ListFile, open_list
from wordworks.reading.rows import Row
from wordworks.reading.text import SILENT_MARKS, Letters
from wordworks.support.errors import UserError
from wordworks.support.plurals import counted, numbers
from wordworks.support.tabular import from_spreadsheet

MAX_ROWS = 10_000
TEXTS = ("clue", "definition", "message", "set")
NO_DATE = re.compile(r"\D*\d{0,3}")
"""Such as Monday or Day 3."""


class Entry(NamedTuple):
    row: int
    word: str
    """Its letters, as they are played."""
    spelling: str
    clue: str = ""
    definition: str = ""
    message: str = ""
    set: str = ""
    day: date | None = None


@dataclass
class OwnWords:
    file: ListFile
    columns: Columns
    entries: list[Entry] = field(default_factory=list)
    """Those that can be played."""
    rows: list[Entry] = field(default_factory=list)
    """All of them."""
    left_out: list[str] = field(default_factory=list)
    """The columns, rows and sheets that are not used."""
    remarks: list[str] = field(default_factory=list)


def read_own_words(
    path: Path, letters: Letters, lengths: Collection[int], name: str | None = None
) -> OwnWords:
    file = open_list(path, letters.code_page, name)
    columns = find_columns(file, path, letters.fold_loosely, letters.language)
    if len(rows := list(columns.rows)) > MAX_ROWS:
        raise UserError(f"it has {len(rows):,} words; the limit for one game is {MAX_ROWS:,}.", file=path)
    own = OwnWords(file, columns, left_out=[*columns.unused, *file.left_out])
    for row in columns.titles[:-1] if columns.headings else columns.titles:
        if len(row.cells) == 1 and " " not in row.cells[0]:
            columns.doubts.append(
                f"{file.place} {row.line}: {row.cells[0]!r} was taken for a title, not a word."
            )
    days = _days(columns, rows, path, letters)
    remarks = list(columns.doubts)
    own.rows = list(_entries(columns, rows, letters, days))
    own.entries = [entry for entry in own.rows if len(entry.word) in lengths]
    unplayable = [
        f"\n  {file.place} {entry.row}: {objection(entry.spelling, letters, lengths)}"
        for entry in own.rows
        if len(entry.word) not in lengths
    ]
    if len(unplayable) > len(own.entries) or not rows:
        cause = (
            f"most of its words cannot be played:{''.join(unplayable[:20])}" if rows else "it has no words."
        )
        raise UserError(cause, file=path)
    if unplayable:
        remarks.append(f"{counted(len(unplayable), 'word')} cannot be played:{''.join(unplayable)}")
    first: dict[tuple[str, str], Entry] = {}
    for entry in own.entries:
        if (earlier := first.setdefault((entry.spelling.lower(), entry.set), entry)) is not entry:
            remarks.append(
                f"{entry.spelling} is on {file.place}s {earlier.row} and {entry.row}, so it is played twice."
            )
    own.remarks = [f"{path}: {remark}" for remark in remarks]
    return own


def unused_remark(path: Path, left_out: list[str]) -> list[str]:
    advice = "A list's columns are Word, Clue, Definition, Message, Set and Date."
    return [f"{path}: not used: {', '.join(left_out)}. {advice}"] if left_out else []


def _entries(columns: Columns, rows: list[Row], letters: Letters, days: dict[int, date]) -> Iterator[Entry]:
    current_set = ""
    for row in rows:
        spelling, clue, definition, message, named = (
            " ".join(from_spreadsheet(text).split())
            for text in (columns.word(row), *(columns.cell(row, role) for role in TEXTS))
        )
        # A sheet often names a set only on its first row, or by a bare number under the heading Week.
        current_set = (
            f"{columns.headings[columns.at['set']]} {named}" if named.isdecimal() else named or current_set
        )
        if spelling or clue or definition or message:
            word = letters.fold_loosely(spelling) or ""
            yield Entry(row.line, word, spelling, clue, definition, message, current_set, days.get(row.line))


def _days(columns: Columns, rows: list[Row], path: Path, letters: Letters) -> dict[int, date]:
    cells = [(row.line, columns.cell(row, "day")) for row in rows if columns.cell(row, "day")]
    if cells and all(NO_DATE.fullmatch(text) for _, text in cells):
        del columns.at["day"]
        columns.doubts.append(
            f"its days, such as {cells[0][1]!r}, are not dates, so the words come in their order."
        )
        return {}
    lines_by_day: dict[date, int] = {}
    for (line, _), day in zip(cells, read_dates(cells, path, letters.language), strict=True):
        if lines_by_day.setdefault(day, line) != line:
            cause, remedy = (
                f"{day} is the day of row {lines_by_day[day]} too.",
                "A day has one word. Change or clear one date.",
            )
            raise UserError(cause, file=path, line=line, remedy=remedy)
    return {line: day for day, line in lines_by_day.items()}


def objection(spelling: str, letters: Letters, lengths: Collection[int]) -> str | None:
    """Why it cannot be played, and what to do."""
    shown, word = repr(spelling[:40]), letters.fold_loosely(spelling)
    if word:
        takes = f"this game takes {numbers(sorted(lengths))}. Replace it or delete the row"
        return None if len(word) in lengths else f"{shown} has {counted(len(word), 'letter')}, and {takes}."
    if not spelling:
        return "its word is empty. Fill it in or delete the row."
    strays = ", ".join(
        dict.fromkeys(repr(x) for x in spelling[:40] if not letters.fold(x) and not SILENT_MARKS.match(x))
    )
    return f"{shown} has {strays or 'marks'}, which the game's alphabet lacks. Respell it or delete the row."
