"""Finds what is the maintainer's own in a format 1 copy of one of our lists."""

import csv
import io
from pathlib import Path
from typing import NamedTuple

from wordworks.project.upgrade.own_toml import comments_in
from wordworks.reading.definitions import COLUMNS, Definition, read_definitions
from wordworks.reading.table import read_table
from wordworks.reading.text import read_text
from wordworks.reading.word_list import TAKE_BACK, read_word_list


class OwnLines(NamedTuple):
    text: str
    kept: int
    dropped: int
    taken_back: int
    """Entries that the maintainer had deleted, which are now lines such as -word."""
    restored: int
    """Entries that the file lacked, and that now apply."""


def own_words(path: Path, shipped: Path, bundled: Path, scratch: Path) -> OwnLines:
    """`shipped` is our list as format 1 had it, and `bundled` as it is now. `scratch` may be written."""
    theirs, old, new = (
        read_word_list(each, takes_back=True) if each.is_file() else None for each in (path, shipped, bundled)
    )
    assert theirs
    ours = {spelling for words in (old, new) if words for spelling in words.spellings}
    own = [spelling for spelling in theirs.spellings if spelling not in ours]
    deleted, restored = _deleted(old.words if old else [], theirs.words, new.words if new else [])
    take_backs = [TAKE_BACK + word for word in deleted]

    our_comments = {
        line.strip() for each in (shipped, bundled) if each.is_file() for line in comments_in(read_text(each))
    }
    lines = [
        line
        for number, line in enumerate(read_text(path).splitlines(), start=1)
        # One of our words with a comment beside it is the maintainer's line.
        if line.strip(' \t",;') not in {"", *our_comments}
        and (theirs.lines.get(number) not in ours or "#" in line)
    ]
    scratch.write_text(_text([*lines, *take_backs]), encoding="utf-8")
    written = read_word_list(scratch, takes_back=True) if theirs.place == "line" else None
    if not written or (set(written.spellings) - ours, set(written.taken_back)) != (set(own), set(deleted)):
        # Such as JSON, or all the words on one line.
        lines = [*comments_in("\n".join(lines)), *own]
    return OwnLines(
        _text([*lines, *take_backs]), len(own), len(theirs.spellings) - len(own), len(deleted), restored
    )


def own_definitions(path: Path, shipped: Path, bundled: Path) -> OwnLines:
    """A row that was added below ours is kept alone, so it becomes the word's main sense."""
    theirs, old, new = (
        read_definitions(each).by_word if each.is_file() else {} for each in (path, shipped, bundled)
    )
    own_line_numbers = set()
    for word, rows in theirs.items():
        versions = [_senses(ours[word]) for ours in (old, new) if word in ours]
        added = [
            [row for row in rows if row[1:] not in ours]
            for ours in versions
            if set(ours) < set(_senses(rows))
        ]
        own_line_numbers |= {row.line for row in ([] if _senses(rows) in versions else [*added, rows][0])}
    deleted, restored = _deleted(list(old), list(theirs), list(new))

    table, text = read_table(path, COLUMNS), io.StringIO()
    our_comments = {
        line for each in (shipped, bundled) if each.is_file() for line in comments_in(read_text(each))
    }
    comments = [line for line in comments_in(read_text(path)) if line not in our_comments]
    rows_kept = [row.cells for row in table.rows if row.line in own_line_numbers]
    if rows_kept or deleted or comments:
        rows_written = [
            [*COLUMNS, *table.further_headings],
            *rows_kept,
            *([TAKE_BACK + word, "", ""] for word in deleted),
        ]
        csv.writer(text, lineterminator="\n").writerows(rows_written)
    return OwnLines(
        _text(comments) + text.getvalue(),
        len(rows_kept),
        len(table.rows) - len(rows_kept),
        len(deleted),
        restored,
    )


def _senses(rows: list[Definition]) -> list[tuple[object, ...]]:
    return [row[1:] for row in rows]


def _deleted(shipped: list[str], theirs: list[str], bundled: list[str]) -> tuple[list[str], int]:
    """The bundled entries to take back, and how many to restore.

    A file with most of our entries is an edited copy, so its gaps were meant. Any other was emptied or
    replaced, and taking all those entries back would keep our curation switched off.
    """
    gone = set(shipped) - set(theirs)
    missing = [word for word in bundled if word in gone]
    return (missing, 0) if 2 * len(gone) <= len(shipped) else ([], len(missing))


def _text(lines: list[str]) -> str:
    return "".join(f"{line}\n" for line in lines)
