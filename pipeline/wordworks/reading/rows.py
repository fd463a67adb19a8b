"""Splits text into rows of cells, finding the separator by itself."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

SEPARATORS = "\t;,|"
SAMPLE_LINES = 200
COMMENT_LINE = re.compile(r"""\s*+(?:["']?#|//|```)|"?sep=."?\s*+$""")
COMMENT = re.compile(r"\s#")
CELL = r' *+"(?:[^"]|"")*+" *+|[^"\n\t;,|]*+'
RECORD = re.compile(rf"(?:{CELL})(?:[{SEPARATORS}](?:{CELL}))++$", re.MULTILINE)
"""Two or more cells of strict CSV, so that a stray quote cannot swallow the lines after it."""
MAX_RECORD = 10_000
BULLET = re.compile(r"[-*•–] +")
PADDING = " \t\xa0\u202f\u200b"
QUOTES = "\"'“”‘’«»"


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def split_rows(text: str, separator: str | None, *, cuts_comments: bool = False) -> Iterator[Row]:
    """The rows that are not comment lines. With `cuts_comments`, a line also ends where a # follows a space."""
    lines = _content_lines(text, cuts_comments=cuts_comments)
    return tidy_rows(Row(number, _split(line, separator)) for number, line in lines)


def comment_lines(text: str) -> dict[int, str]:
    return {
        number: line for number, line in _records(text) if COMMENT_LINE.match(line) and "sep=" not in line
    }


def find_separator(
    text: str, is_heading: Callable[[str], object], *, cuts_comments: bool = False
) -> str | None:
    """The one that splits a line into known headings, or else the one that most lines have."""
    lines = [line for _, line in islice(_content_lines(text, cuts_comments=cuts_comments), SAMPLE_LINES)]
    for mark in SEPARATORS:
        if any(sum(bool(is_heading(cell)) for cell in line.split(mark)) > 1 for line in lines[:10]):
            return mark
    bare = [re.sub(r'"[^"]*"', "x", line) for line in lines]
    counts = Counter({mark: sum(mark in line for line in bare) for mark in SEPARATORS})
    # The order settles near ties: a file of semicolons may have a decimal comma on every line too.
    best = next(mark for mark in SEPARATORS if counts[mark] >= 0.8 * max(counts.values()))
    if counts[best] and counts[best] * 2 >= len(lines):
        return best
    spaced_numbers = sum(bool(re.search(r"\d[.):]?\s++\S|\S\s++\d", line)) for line in lines)
    return " " if spaced_numbers * 2 > len(lines) else None


def tidy_rows(rows: Iterable[Row]) -> Iterator[Row]:
    """The rows that hold something, without padding and empty last cells."""
    for number, raw in rows:
        cells = [cell.strip(PADDING) for cell in raw]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield Row(number, cells)


def without_comment(text: str) -> str:
    """A # between quotes starts none."""
    comment = COMMENT.search(text, text.rfind('"') + 1) if "#" in text else None
    return text[: comment.start()].rstrip() if comment else text


def unquoted(cell: str) -> str:
    """A word or a number, without a comment after it or quotes that enclose it."""
    if cell.isalpha():
        return cell
    cell = without_comment(cell)
    inner = cell.strip(QUOTES + PADDING)
    is_enclosed = len(cell) > 1 and cell[0] in QUOTES and cell[-1] in QUOTES and cell[0] not in inner
    return inner if is_enclosed else cell


def _records(text: str) -> Iterator[tuple[int, str]]:
    """A quoted cell that has line breaks joins its lines, under the first one's number."""
    joined_until = 0
    for number, match in enumerate(re.finditer(r"(.*)\n?", text), start=1):
        if match.start() < joined_until:
            continue
        is_open = (line := match[1]).count('"') % 2 and not COMMENT_LINE.match(line)
        if is_open and (record := RECORD.match(text, match.start(), match.start() + MAX_RECORD)):
            line, joined_until = record[0], record.end()
        yield number, line


def _content_lines(text: str, *, cuts_comments: bool) -> Iterator[tuple[int, str]]:
    for number, line in _records(text):
        if line.isalpha():
            yield number, line
        elif line.strip() and not COMMENT_LINE.match(line):
            yield number, without_comment(line) if cuts_comments else line


def _split(line: str, separator: str | None) -> list[str]:
    if separator is None:
        word = line.strip().rstrip(SEPARATORS)
        return [word[bullet.end() :] if (bullet := BULLET.match(word)) else word]
    if separator == " ":
        return line.split()
    if '"' in line:
        with suppress(csv.Error):  # a huge cell, or a line break that is quoted only for another separator
            return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    return line.split(separator)
