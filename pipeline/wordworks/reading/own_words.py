"""Reads the words of one game, in their order, each with any definition, message and day."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import NamedTuple

from wordworks.reading.columns import Columns, find_columns
from wordworks.reading.dates import read_dates
from wordworks.reading.list_file import open_list
from wordworks.reading.rows import Row, without_comment
from wordworks.reading.text import Letters
from wordworks.support.errors import UserError
from wordworks.support.plurals import counted, numbers

MAX_ROWS = 10_000
HEADINGS = {
    "definition": r"defin\w*|d[eé]f\.?|définitions?|meanings?|gloss|sens|significa(do|to)|bedeutung|betekenis|значение",
    "message": r"messages?|notes?|comments?|mensa(je|gem)|nachricht|messaggio",
    "day": r"days?|dates?|jour|fecha|datum|data|дата",
}
WEEKDAY = re.compile(r"(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(day|week)? ?\d{1,3}", re.IGNORECASE)


class OwnWord(NamedTuple):
    row: int
    word: str
    spelling: str
    definition: str | None
    message: str | None
    day: date | None


@dataclass
class OwnWords:
    place: str
    """What the file's rows are called."""
    words: list[OwnWord] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


def read_own_words(
    path: Path, letters: Letters, lengths: Collection[int], name: str | None = None
) -> OwnWords:
    fold = letters.fold_loosely
    file = open_list(path, letters.code_page, name)
    columns, result = find_columns(file, path, fold), OwnWords(file.place)
    if len(rows := list(columns.rows)) > MAX_ROWS:
        raise UserError(f"it has {len(rows):,} words; the limit for one game is {MAX_ROWS:,}.", file=path)
    at = {role: _column_headed(columns, pattern) for role, pattern in HEADINGS.items()}
    remarks = [*columns.doubts, *_unused(columns, rows, at.values(), file.place)]
    days = _days(columns, rows, at["day"], path, remarks)
    unplayable, first_rows = [], dict[str, int]()
    for row in rows:
        spelling = without_comment(columns.cell(row, columns.word))
        word = fold(spelling)
        if not word or len(word) not in lengths:
            unplayable.append(f"\n  {file.place} {row.line}: {_objection(spelling, word, letters, lengths)}")
            continue
        if first_rows.setdefault(word, row.line) != row.line:
            remarks.append(
                f"{spelling} is on {file.place}s {first_rows[word]} and {row.line}, so it is played twice, "
                "with the first definition and message."
            )
        texts = (" ".join(columns.cell(row, at[role]).split()) or None for role in ("definition", "message"))
        result.words.append(OwnWord(row.line, word, spelling, next(texts), next(texts), days.get(row.line)))
    if len(unplayable) > len(result.words) or not rows:
        cause = (
            f"most of its words cannot be played:{''.join(unplayable[:20])}" if rows else "it has no words."
        )
        raise UserError(cause, file=path)
    remarks += [f"{counted(len(unplayable), 'word')} cannot be played:{''.join(unplayable)}"] * bool(
        unplayable
    )
    result.remarks = [f"{path}: {remark}" for remark in remarks]
    return result


def _column_headed(columns: Columns, pattern: str) -> int | None:
    headings = enumerate(heading.lower().removesuffix(":") for heading in columns.headings)
    return next(
        (at for at, heading in headings if at != columns.word and re.fullmatch(pattern, heading)), None
    )


def _unused(columns: Columns, rows: list[Row], used: Collection[int | None], place: str) -> Iterator[str]:
    """Remarks on what may have been meant to be used."""
    for row in columns.titles[:-1] if columns.headings else columns.titles:
        if len(row.cells) == 1 and " " not in row.cells[0]:
            yield f"{place} {row.line}: {row.cells[0]!r} was taken for a title, not a word."
    for at in range(max((len(row.cells) for row in rows), default=0)):
        has_text = any(re.search(r"[^\W\d] [^\W\d]", columns.cell(row, at)) for row in rows)
        if at != columns.word and at not in used and has_text:
            heading = "".join(columns.headings[at : at + 1])
            named = f'the column "{heading}"' if heading else f"column {at + 1}"
            yield f"{named} is not used. To use it, head the words Word, and this column Definition or Message."


def _days(
    columns: Columns, rows: list[Row], at: int | None, path: Path, remarks: list[str]
) -> dict[int, date]:
    cells = [(row.line, columns.cell(row, at)) for row in rows if columns.cell(row, at)]
    if cells and all(WEEKDAY.fullmatch(text) for _, text in cells):
        remarks.append(f"its days, such as {cells[0][1]!r}, are not dates, so the words come in their order.")
        return {}
    lines_by_day: dict[date, int] = {}
    for (line, _), day in zip(cells, read_dates(cells, path), strict=True):
        if lines_by_day.setdefault(day, line) != line:
            cause = f"{day} is the day of row {lines_by_day[day]} too."
            raise UserError(
                cause, file=path, line=line, remedy="A day has one word. Change or clear one date."
            )
    return {line: day for day, line in lines_by_day.items()}


def _objection(spelling: str, word: str | None, letters: Letters, lengths: Collection[int]) -> str:
    """Why it cannot be played, and what to do."""
    shown = repr(spelling[:40])
    if word:
        takes = f"this game takes {numbers(sorted(lengths))}"
        return f"{shown} has {counted(len(word), 'letter')}, and {takes}. Replace it or delete the row."
    if not spelling:
        return "its word is empty. Fill it in or delete the row."
    if len(spelling.split()) > 1:
        return (
            f"{shown} is more than one word. Join them with a hyphen to play them as one, or delete the row."
        )
    strays = ", ".join(dict.fromkeys(repr(each) for each in spelling[:40] if not letters.fold(each)))
    return f"{shown} has {strays}, which the game's alphabet lacks. Respell it or delete the row."
