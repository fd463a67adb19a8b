"""Chooses a list's columns, whatever its format, and sets aside the titles, header and totals around them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path
from statistics import mean

from wordworks.reading.headings import Header, find_header, heading_key, languages_by_heading, role_of
from wordworks.reading.list_file import ListFile
from wordworks.reading.rows import SAMPLE_LINES, Row, unquoted
from wordworks.reading.text import Fold
from wordworks.support.errors import UserError

PLAIN_HEADINGS = ("word", "words", "mot", "mots", "ortho")
"""In a text file of one column, only these are taken for a heading."""
LIKELY_TITLES = (
    *PLAIN_HEADINGS, "answer", "answers", "guesses", "solutions",
    "term", "terms", "name", "nom", "list", "liste",
)  # fmt: skip
LINES_ABOVE_HEADER = 10
MOST_HEADINGS = 6
"""A lone line with more cells than this is a list of words, even if WORD is one."""
NARROWEST_GRID = 3
"""Two columns of words are more likely words and their meanings."""


@dataclass
class Columns:
    rows: Iterator[Row]
    at: dict[str, int] = field(default_factory=lambda: {"word": 0})
    """The place of each column that is used, by its role."""
    headings: list[str] = field(default_factory=list)
    titles: list[Row] = field(default_factory=list)
    """The header, and what stands above it."""
    totals: list[Row] = field(default_factory=list)
    """Filled in once the rows have been read."""
    doubts: list[str] = field(default_factory=list)
    unused: list[str] = field(default_factory=list)
    """The names of the other columns that hold text."""

    def cell(self, row: Row, role: str) -> str:
        return row.cell(self.at[role]) if role in self.at else ""

    def word(self, row: Row) -> str:
        return unquoted(row.cell(self.at["word"]))

    def name(self, column: int) -> str:
        heading = "".join(self.headings[column : column + 1])
        return f'"{heading}"' if heading else f"column {column + 1}"


def find_columns(file: ListFile, path: Path, fold: Fold, language: str) -> Columns:
    if file.has_only_words:
        return Columns(file.rows)
    sample = list(islice(file.rows, SAMPLE_LINES))
    header = _header(sample, fold, language, is_table=file.is_table)
    found = Columns(file.rows, dict(header.columns) if header else {})
    if header:
        found.titles, found.headings = sample[: header.position + 1], sample[header.position].cells
    body = sample[len(found.titles) :]
    if grid := _grid(body, found.headings, fold):
        found.at, found.rows = (
            {"word": 0},
            (Row(row.line, [x]) for row in chain(grid, file.rows) for x in row.cells if x),
        )
        return found
    if "word" not in found.at:
        found.at["word"] = _only_word_column(body, path, fold, taken=set(found.at.values()))
    if not header:
        _question_first_row(sample, found, file, fold)
        body = sample[len(found.titles) :]
    others = {at for row in body for at, cell in enumerate(row.cells) if cell and not _is_number(cell)}
    found.unused = [found.name(at) for at in sorted(others - set(found.at.values()))]
    found.rows = _without_total(chain(body, file.rows), found)
    return found


def _header(sample: list[Row], fold: Fold, language: str, *, is_table: bool) -> Header | None:
    top = sample[:LINES_ABOVE_HEADER]
    header = find_header(top, role_of)
    if not (header and "word" in header.columns) and any(len(row.cells) > 1 for row in top):
        # A column that is headed with the game's language has the words, and another language's has their clues.
        def role_or_language(cell: str) -> str | None:
            code = languages_by_heading().get(heading_key(cell))
            return role_of(cell) or (code and ("word" if code == language else "clue"))

        if (named := find_header(top, role_or_language)) and len(named.columns) > 1:
            header = named
    if header and _heads_the_list(sample, header, fold, is_table=is_table):
        return header
    # A first row of names over rows that hold numbers, such as `lemma,count`.
    has_number = [any(map(_is_number, row.cells)) for row in sample]
    is_unknown = (
        len(sample) > 1 and len(sample[0].cells) > 1 and not has_number[0] and mean(has_number[1:]) > 0.5
    )
    return Header(0, {}) if is_unknown else None


def _heads_the_list(sample: list[Row], header: Header, fold: Fold, *, is_table: bool) -> bool:
    """WORD and DAY are words too: they head a list only if the rows around them agree."""
    above, cells, below = (
        sample[: header.position],
        sample[header.position].cells,
        sample[header.position + 1 :],
    )
    if len(cells) > 1:
        shape = [list(map(_is_number, row.cells)) for row in below[:1]]
        has_data_above = any(
            [list(map(_is_number, row.cells))] == shape and any(map(fold, row.cells)) for row in above
        )
        is_one_line_list = not below and (len(cells) > MOST_HEADINGS or "word" not in header.columns)
        is_sure = len(header.columns) > 1 and "word" in header.columns and len(cells) <= MOST_HEADINGS
        return is_sure or not (has_data_above or is_one_line_list or any(map(_is_number, cells)))
    if "word" not in header.columns or any(fold(row.cells[0]) for row in above):
        return False
    words = [row.cells[0].lower().removesuffix(":") for row in sample[header.position :]]
    is_in_order = len(below) > 1 and words == sorted(words)
    return is_table or (bool(below) and words[0] in PLAIN_HEADINGS and not is_in_order)


def _grid(body: list[Row], headings: list[str], fold: Fold) -> list[Row]:
    """Rows in which every cell is a word: a lone line, or several columns under a single heading."""
    if len(body) == 1 and not headings:
        # Two words with a space between are more likely a phrase.
        [(line, cells)] = body
        body = [Row(line, cells[0].split() if len(cells) == 1 and len(cells[0].split()) > 2 else cells)]
    elif len(headings) != 1 or not body or len(body[0].cells) < NARROWEST_GRID:
        return []
    return body if all(fold(unquoted(cell)) for row in body for cell in row.cells if cell) else []


def _question_first_row(sample: list[Row], found: Columns, file: ListFile, fold: Fold) -> None:
    """A first line that looks like a title in two ways is skipped; in one way, it is kept with a warning."""
    words = [found.word(row) for row in sample]
    if len(words) < 3 or not fold(words[0]) or words[0].startswith("-"):
        return
    first, *rest = words
    is_underlined = bool(re.fullmatch(r"={3,}|-{3,}", rest[0]))
    signs = [
        first.lower() in LIKELY_TITLES,
        not first.islower() and first != first.lower() and all(word.islower() for word in rest),
        sample[1].line > sample[0].line + 1 and sample[-1].line - sample[1].line == len(rest) - 1,
    ]
    if is_underlined or sum(signs) > 1:
        found.titles = sample[:1]
    elif any(signs) or (file.is_table and first != first.lower() and " " not in first):
        found.doubts.append(
            f"{file.place} {sample[0].line}: {first.upper()} may be a title, but was read as a word. "
            "If it is a title, put # before it. If it is a word, put the heading Word above it."
        )


def _without_total(rows: Iterator[Row], found: Columns) -> Iterator[Row]:
    """A last row called TOTAL, with a larger number than the row above, is a spreadsheet's sum."""
    previous, last = None, None
    for row in rows:
        if last:
            yield last
        previous, last = last, row
    if last and previous and found.word(last).lower() == "total" and _size(last) > _size(previous):
        found.totals.append(last)
    elif last:
        yield last


def _size(row: Row) -> int:
    """Its last number, without the marks."""
    return int("".join(re.findall("[0-9]", row.cells[-1]))[:18] or 0)


def _is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"[-+]?[\d.,\s]*\d(e[-+]?\d+)?%?[.)]?", cell, re.IGNORECASE))


def _only_word_column(rows: list[Row], path: Path, fold: Fold, taken: set[int]) -> int:
    """Single words count for more than phrases, which may be their definitions."""
    free = [at for at in range(max((len(row.cells) for row in rows), default=0)) if at not in taken]
    for longest in (1, 3):
        cells = {at: [unquoted(row.cell(at)) for row in rows] for at in free}
        counts = {at: sum(len(x.split()) <= longest and bool(fold(x)) for x in cells[at]) for at in free}
        columns = [at for at, count in counts.items() if count and 2 * count >= max(counts.values())]
        if len(columns) > 1:
            raise UserError(
                f"columns {' and '.join(str(column + 1) for column in columns[:3])} each look like words.",
                file=path,
                line=rows[0].line,
                remedy='Add a header line that names one of them "word", or put one word on each line.',
            )
        if columns:
            return columns[0]
    return min(set(range(len(taken) + 1)) - taken)
