"""Splits text into rows of cells, finding the separator by itself."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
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


def split_rows(text: str, separator: str | None = None, *, cuts_comments: bool = False) -> Iterator[Row]:
    """The rows that are not comment lines. With `cuts_comments`, a line also ends where a # follows a space."""
    separator = separator or _separator(
        [line for _, line in islice(_content_lines(text, cuts_comments=cuts_comments), SAMPLE_LINES)]
    )
    lines = _content_lines(text, cuts_comments=cuts_comments)
    return tidy_rows(Row(number, _split(line, separator)) for number, line in lines)


def tidy_rows(rows: Iterable[Row]) -> Iterator[Row]:
    """The rows that hold something, with quotes, padding and empty last cells removed."""
    for number, raw in rows:
        cells = [_bare(cell) for cell in raw]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield Row(number, cells)


def without_comment(text: str) -> str:
    """A # between quotes starts none."""
    comment = COMMENT.search(text, text.rfind('"') + 1)
    return text[: comment.start()].rstrip() if comment else text


def _bare(cell: str) -> str:
    """Quotes go only if they enclose the whole cell."""
    cell = cell.strip(PADDING)
    inner = cell.strip(QUOTES + PADDING)
    enclosed = len(cell) > 1 and cell[0] in QUOTES and cell[-1] in QUOTES and cell[0] not in inner
    return inner if enclosed else cell


def _content_lines(text: str, *, cuts_comments: bool) -> Iterator[tuple[int, str]]:
    """A quoted cell that has line breaks joins its lines, under the first one's number."""
    joined_until = 0
    for number, match in enumerate(re.finditer(r"(.*)\n?", text), start=1):
        if match.start() < joined_until:
            continue
        if not (line := match[1]).isalpha():
            line = "" if COMMENT_LINE.match(line) else without_comment(line) if cuts_comments else line
        if line.count('"') % 2 and (record := RECORD.match(text, match.start(), match.start() + MAX_RECORD)):
            line, joined_until = record[0], record.end()
        if line.strip():
            yield number, line


def _separator(lines: list[str]) -> str | None:
    unquoted = [re.sub(r'"[^"]*"', "x", line) for line in lines]
    counts = Counter({mark: sum(mark in line for line in unquoted) for mark in SEPARATORS})
    # The order settles near ties: a file of semicolons may have a decimal comma on every line too.
    best = next(mark for mark in SEPARATORS if counts[mark] >= 0.8 * max(counts.values()))
    if counts[best] and counts[best] * 2 >= len(lines):
        return best
    spaced_numbers = sum(bool(re.search(r"\d[.):]?\s++\S|\S\s++\d", line)) for line in lines)
    return " " if spaced_numbers * 2 > len(lines) else None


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
