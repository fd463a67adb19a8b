"""Opens a file of words with the reader for its type."""

import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from wordworks.reading import arrays, sheet
from wordworks.reading.parts import split_part
from wordworks.reading.rows import Row, split_rows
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
    place: str = "line"
    """What its rows are called."""
    is_table: bool = False
    """It comes from a spreadsheet, where a heading is to be expected."""
    has_only_words: bool = False
    """Its format has no title or header."""


def open_list(path: Path, code_page: str, name: str | None = None) -> ListFile:
    """`name` is what the user called the file. Its suffix gives the type, and it may end in #part."""
    name, part = split_part(name or path.name)
    suffix = PurePosixPath(name.partition("?")[0]).suffix.lower()
    if suffix in sheet.SUFFIXES:
        return ListFile(iter(sheet.sheet_rows(path, part)), "row", is_table=True)
    text = read_text(path, code_page)
    # Counting lines refuses an oversized list at once.
    if text.count("\n") > MAX_WORDS:
        check_size(len(re.findall(r"\n(?=.)", text)), path)
    if suffix in arrays.SCRIPT_SUFFIXES:
        return _items(arrays.script_rows(text, path, part))
    if STARTS_AS_JSON.match(text[:10_000]):
        return _items(arrays.json_rows(text, path, part))
    if suffix == ".dic" and re.match(r"\s*+\d+.*\n", text):
        return ListFile(_hunspell_stems(text), has_only_words=True)
    if anki := ANKI_SEPARATOR.match(text):
        return ListFile(_anki_notes(text, SEPARATOR_NAMES.get(anki[1].lower())))
    is_table = suffix in TABLE_SUFFIXES
    return ListFile(split_rows(text, cuts_comments=not is_table), is_table=is_table)


def check_size(entries_after_first: int, path: Path) -> None:
    if entries_after_first >= MAX_WORDS:
        raise UserError(f"the list is over the limit of {MAX_WORDS:,} words.", file=path)


def _items(rows: Iterator[Row]) -> ListFile:
    first = next(rows, None)
    is_plain = first is None or (first.line > 0 and len(first.cells) == 1)
    return ListFile(chain([first] if first else [], rows), "item", is_table=True, has_only_words=is_plain)


def _hunspell_stems(text: str) -> Iterator[Row]:
    """After the line that counts them, each stem has its flags after a slash."""
    lines = enumerate(text.lstrip().split("\n")[1:], start=2)
    return (Row(n, [re.split(r"[/\t]", line)[0].strip()]) for n, line in lines if line[:1] not in "#\t /")


def _anki_notes(text: str, separator: str | None) -> Iterator[Row]:
    """A note's first field is the word, and its second the meaning."""
    others = {int(number) - 1 for number in ANKI_OTHER_COLUMN.findall(text)}
    yield Row(0, ["word", "definition"])
    for line, cells in split_rows(text, separator):
        yield Row(line, [cell for at, cell in enumerate(cells) if at not in others][:2])
