"""Finds a list's column of words, and the titles, header and totals around it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path
from statistics import mean

from wordworks.reading.list_file import ListFile
from wordworks.reading.rows import SAMPLE_LINES, Row
from wordworks.reading.text import Fold
from wordworks.support.errors import UserError

# In order of preference, for a header that has more than one.
WORD_HEADINGS = ("word", "words", "mot", "mots", "answer", "term", "ortho")
TABLE_HEADINGS = (
    *WORD_HEADINGS, "spelling", "spellings", "spelling word", "spelling words", "vocabulary", "palabra", "palabras",
    "wort", "wörter", "parola", "parole", "palavra", "palavras", "woord", "woorden", "ord", "sana", "sanat", "słowo",
    "słowa", "слово", "слова", "kelime", "λέξη", "מילה",
)  # fmt: skip
"""In a spreadsheet or CSV file, these head the words too."""
LIKELY_TITLES = (*WORD_HEADINGS, "answers", "guesses", "solutions", "terms", "name", "nom", "list", "liste")
LINES_ABOVE_HEADER = 10
MOST_HEADINGS = 6
"""A lone line with more cells than this is a list of words, even if WORD is one."""


@dataclass
class Columns:
    rows: Iterator[Row]
    word: int = 0
    headings: list[str] = field(default_factory=list)
    titles: list[Row] = field(default_factory=list)
    """The header, and what stands above it."""
    totals: list[Row] = field(default_factory=list)
    """Filled in once the rows have been read."""
    doubts: list[str] = field(default_factory=list)

    def cell(self, row: Row, column: int | None) -> str:
        return row.cells[column] if column is not None and column < len(row.cells) else ""


def find_columns(file: ListFile, path: Path, fold: Fold) -> Columns:
    if file.has_only_words:
        return Columns(file.rows)
    sample = list(islice(file.rows, SAMPLE_LINES))
    found = Columns(file.rows)
    if header := _find_header(sample, fold, is_table=file.is_table):
        position, found.word = header
        found.titles, found.headings = sample[: position + 1], sample[position].cells
    elif len(sample) == 1 and (words := _words_on_one_line(sample[0], fold)):
        return Columns(Row(sample[0].line, [word]) for word in words)
    else:
        found.word = _only_word_column(sample, path, fold)
        if _is_unknown_header(sample):
            found.titles, found.headings = sample[:1], sample[0].cells
        elif (signs := _signs_of_a_title(sample, found.word, fold)) > 1:
            found.titles = sample[:1]
        elif signs:
            found.doubts.append(
                f"{file.place} {sample[0].line}: {found.cell(sample[0], found.word)!r} was read as a word. "
                "If it is a title, put # before it."
            )
    found.rows = _without_total(chain(sample[len(found.titles) :], file.rows), found)
    return found


def _words_on_one_line(row: Row, fold: Fold) -> list[str]:
    """Two words with a space between are more likely a phrase."""
    cells = row.cells[0].split() if len(row.cells) == 1 and len(row.cells[0].split()) > 2 else row.cells
    return cells if all(map(fold, cells)) else []


def _signs_of_a_title(sample: list[Row], column: int, fold: Fold) -> int:
    """A first line that looks like a title in two ways is skipped; in one way, it is kept with a warning."""
    words = ["".join(row.cells[column : column + 1]) for row in sample]
    if len(words) < 3 or not fold(words[0]) or words[0].startswith("-"):
        return 0
    first, *rest = words
    signs = (
        first.lower() in LIKELY_TITLES,
        first != first.lower() and all(word.islower() for word in rest),
        sample[1].line > sample[0].line + 1 and sample[-1].line - sample[1].line == len(rest) - 1,
        2 * bool(re.fullmatch(r"={3,}|-{3,}", rest[0])),
    )
    return sum(signs)


def _find_header(sample: list[Row], fold: Fold, *, is_table: bool) -> tuple[int, int] | None:
    """The header's position among the rows, and the column that it gives to words."""
    for position, row in enumerate(sample[:LINES_ABOVE_HEADER]):
        names = [cell.lower().removesuffix(":") for cell in row.cells]
        heading = next(
            (name for name in (TABLE_HEADINGS if is_table else WORD_HEADINGS) if name in names), None
        )
        if heading and (
            (is_table and position == 0 and names == [heading] and len(sample) == 1)
            or _heads_the_list(sample, position, names.index(heading), fold)
        ):
            return position, names.index(heading)
    return None


def _heads_the_list(sample: list[Row], position: int, column: int, fold: Fold) -> bool:
    """WORD and TERM are words too: they head a list only if the rows around them agree."""
    cells = sample[position].cells
    above, below = sample[:position], sample[position + 1 :]
    if len(cells) > 1:
        shape = _shape(below[0]) if below else None
        data_above = any(
            _shape(row) == shape and len(row.cells) > column and fold(row.cells[column]) for row in above
        )
        one_line_list = not below and len(cells) > MOST_HEADINGS
        return not (data_above or one_line_list or any(_is_number(cell) for cell in cells))
    if not below or any(fold(row.cells[0]) for row in above) or cells[0].lower() in ("answer", "term"):
        return False
    words = [row.cells[0].lower() for row in sample[position:]]
    return words != sorted(words) or len(below) == 1


def _is_unknown_header(sample: list[Row]) -> bool:
    """A first row of names over rows that hold numbers, such as `lemma,count`."""
    has_number = [any(_is_number(cell) for cell in row.cells) for row in sample]
    return len(sample) > 1 and len(sample[0].cells) > 1 and not has_number[0] and mean(has_number[1:]) > 0.5


def _shape(row: Row) -> list[bool]:
    return [_is_number(cell) for cell in row.cells]


def _without_total(rows: Iterator[Row], found: Columns) -> Iterator[Row]:
    """A last row called TOTAL, with a larger number than the row above, is a spreadsheet's sum."""
    previous, last = None, None
    for row in rows:
        if last:
            yield last
        previous, last = last, row
    if (
        last
        and previous
        and found.cell(last, found.word).lower() == "total"
        and _size(last) > _size(previous)
    ):
        found.totals.append(last)
    elif last:
        yield last


def _size(row: Row) -> int:
    """Its last number, without the marks."""
    return int("".join(re.findall("[0-9]", row.cells[-1]))[:18] or 0)


def _is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"[-+]?[\d.,\s]*\d(e[-+]?\d+)?%?", cell, re.IGNORECASE))


def _only_word_column(sample: list[Row], path: Path, fold: Fold) -> int:
    width = max((len(row.cells) for row in sample), default=0)
    counts = [sum(len(r.cells) > c and bool(fold(r.cells[c])) for r in sample) for c in range(width)]
    least = max(counts, default=0) / 2
    columns = [column for column, count in enumerate(counts) if count and count >= least]
    if len(columns) > 1:
        raise UserError(
            f"columns {' and '.join(str(column + 1) for column in columns[:3])} each look like words.",
            file=path,
            line=sample[0].line,
            remedy='Add a header line that names one of them "word", or put one word on each line.',
        )
    return columns[0] if columns else 0
