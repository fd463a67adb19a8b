"""Turns a file of words into rows of cells, with the reader for its type."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from wordworks.reading import arrays, sheet
from wordworks.reading.headings import role_of
from wordworks.reading.hunspell import entries
from wordworks.reading.markdown import markdown_rows
from wordworks.reading.parts import split_part
from wordworks.reading.rows import Row, find_separator, split_rows
from wordworks.reading.text import read_text
from wordworks.support.errors import UserError

MAX_WORDS = 5_000_000
TABLE_SUFFIXES = (".csv", ".tsv")
STARTS_AS_JSON = re.compile(r"""(?:\s*+(?:#|//|```).*+)*+\s*+(\[\s*+["\[\]{\d]|\{\s*+")""")
ANKI_SEPARATOR = re.compile(r"(?m)^#separator:(\w+)", re.IGNORECASE)
ANKI_OTHER_COLUMN = re.compile(r"(?m)^#(?:guid|notetype|deck|tags) column:(\d+)")
SEPARATOR_NAMES = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}


class ListFile(NamedTuple):
    rows: Iterator[Row]
    """A header that its format implies is numbered 0."""
    place: str = "line"
    """What its rows are called."""
    is_table: bool = False
    """It comes from a spreadsheet, where a heading is to be expected."""
    has_only_words: bool = False
    """Its format has no title or header."""
    left_out: Sequence[str] = ()
    """A workbook's other sheets, and what is hidden."""
    sheet: str | None = None
    separator: str | None = None


def open_list(path: Path, code_page: str, name: str | None = None) -> ListFile:
    """`name` is what the user called the file. Its suffix gives the type, and it may end in #part."""
    name, part = split_part(name or path.name)
    suffix = PurePosixPath(name.partition("?")[0]).suffix.lower()
    if suffix in sheet.SUFFIXES:
        chosen = sheet.read_sheet(path, part)
        return ListFile(iter(chosen.rows), "row", is_table=True, left_out=chosen.left_out, sheet=chosen.name)
    text = read_text(path, code_page)
    # Counting lines refuses an oversized list at once.
    if text.count("\n") > MAX_WORDS:
        check_size(len(re.findall(r"\n(?=.)", text)), path)
    if suffix in arrays.SCRIPT_SUFFIXES:
        return _items(arrays.script_rows(text, path, part))
    if STARTS_AS_JSON.match(text[:10_000]):
        return _items(arrays.json_rows(text, path, part))
    if suffix == ".dic":
        return ListFile((Row(line, [stem]) for line, stem, _ in entries(text)), has_only_words=True)
    if suffix in (".md", ".markdown") and (rows := markdown_rows(text)):
        return ListFile(iter(rows), is_table=True)
    if anki := ANKI_SEPARATOR.match(text):
        return ListFile(_anki_notes(text, SEPARATOR_NAMES.get(anki[1].lower())))
    is_table = suffix in TABLE_SUFFIXES
    separator = find_separator(text, role_of, cuts_comments=not is_table)
    return ListFile(
        split_rows(text, separator, cuts_comments=not is_table), is_table=is_table, separator=separator
    )


def check_size(entries_after_first: int, path: Path) -> None:
    if entries_after_first >= MAX_WORDS:
        raise UserError(f"the list is over the limit of {MAX_WORDS:,} words.", file=path)


def _items(rows: Iterator[Row]) -> ListFile:
    first = next(rows, None)
    is_plain = first is None or (first.line > 0 and len(first.cells) == 1)
    return ListFile(chain([first] if first else [], rows), "item", is_table=True, has_only_words=is_plain)


def _anki_notes(text: str, separator: str | None) -> Iterator[Row]:
    """A note's first field is the word, and its second the meaning."""
    others = {int(number) - 1 for number in ANKI_OTHER_COLUMN.findall(text)}
    yield Row(0, ["word", "definition"])
    for line, cells in split_rows(text, separator):
        yield Row(line, [cell for at, cell in enumerate(cells) if at not in others][:2])
