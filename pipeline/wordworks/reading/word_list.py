"""The one reader of word lists: plain text, CSV, TSV or a JSON array."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path
from statistics import mean

from wordworks.reading.rows import SAMPLE_LINES, Row, split_rows
from wordworks.reading.text import A_TO_Z, Fold, Letters, read_text
from wordworks.support.errors import UserError
from wordworks.support.plurals import counted
from wordworks.support.tabular import and_more

MAX_WORDS = 5_000_000
MAX_LETTERS = 30
# In order of preference, for a header that has more than one.
WORD_HEADINGS = ("word", "words", "mot", "mots", "answer", "term", "ortho")
LIKELY_TITLES = (*WORD_HEADINGS, "answers", "guesses", "solutions", "terms", "name", "nom", "list", "liste")
LINES_ABOVE_HEADER = 10
TAKE_BACK = "-"
FOREIGN_WORD = re.compile(r"(?:[^\W\d_]|[\u0300-\u036f])+")
WORDS_NAMED = 20

Entry = tuple[int, str]


@dataclass
class Skipped:
    count: int
    first: Entry


@dataclass
class WordList:
    path: Path
    letters: Letters
    takes_back: bool
    """Whether -word has a meaning in this list."""
    place: str = "line"
    spellings: dict[str, str] = field(default_factory=dict)
    """Each distinct spelling, in lowercase and in the file's order, with its folded form."""
    taken_back: dict[str, Entry] = field(default_factory=dict)
    """The words of lines that read -word."""
    lines: dict[int, str] = field(default_factory=dict)
    """The entry on each line, repeats included. Kept only for a list that can take entries back."""
    skipped: dict[str, Skipped] = field(default_factory=dict)
    foreign: list[Entry] = field(default_factory=list)
    """The words that have a letter outside the alphabet."""
    doubts: list[str] = field(default_factory=list)

    @property
    def words(self) -> list[str]:
        return list(dict.fromkeys(self.spellings.values()))

    @property
    def pairs(self) -> list[tuple[str, str]]:
        """Each word with a spelling of it."""
        return [(word, spelling) for spelling, word in self.spellings.items()]

    @property
    def remarks(self) -> list[str]:
        return [
            f"{self.path}: skipped {skip.count} {self.place}{'s' * (skip.count > 1)}: {reason} "
            f"({'first at ' * (skip.count > 1)}{self.place} {skip.first[0]}: {skip.first[1][:40]!r})"
            for reason, skip in self.skipped.items()
        ] + [f"{self.path}: {remark}" for remark in (*self._foreign_remark(), *self.doubts)]

    @property
    def merges(self) -> list[str]:
        """A remark on the spellings that play as one word, if there are any."""
        by_word: dict[str, list[str]] = {}
        for spelling, word in self.spellings.items():
            by_word.setdefault(word, []).append(spelling)
        groups = [" = ".join(spellings) for spellings in by_word.values() if len(spellings) > 1]
        shown = ", ".join(groups[:WORDS_NAMED]) + ", ..." * (len(groups) > WORDS_NAMED)
        remark = f"{self.path}: {counted(len(groups), 'word has', 'words have')} several spellings, which play alike: {shown}"
        return [remark] if groups else []

    def _foreign_remark(self) -> Iterator[str]:
        if self.foreign:
            named = "".join(
                f"\n  {self.place} {line}: {text[:40]} ({' '.join(self.stray_letters(text))})"
                for line, text in self.foreign[:WORDS_NAMED]
            )
            yield (
                f"skipped {counted(len(self.foreign), 'word')} with a letter outside the alphabet:"
                + named
                + and_more(len(self.foreign), WORDS_NAMED)
            )

    def skip(self, reason: str, entry: Entry) -> None:
        self.skipped.setdefault(reason, Skipped(0, entry)).count += 1

    def word_in(self, cell: str) -> str | None:
        return self.letters.fold(cell.removeprefix(TAKE_BACK) if self.takes_back else cell)

    def add(self, entry: Entry) -> None:
        spelling, word = self.letters.lower(entry[1]), self.word_in(entry[1])
        if self.takes_back:
            self.lines[entry[0]] = spelling
        if word is None:
            self._refuse(entry, spelling)
        elif self.takes_back and spelling.startswith(TAKE_BACK):
            self.taken_back[word] = entry
        elif len(word) > MAX_LETTERS:
            self.skip(f"longer than {MAX_LETTERS} letters", entry)
        elif spelling in self.spellings:
            self.skip("repeated", entry)
        else:
            self.spellings[spelling] = word

    def _refuse(self, entry: Entry, spelling: str) -> None:
        if FOREIGN_WORD.fullmatch(spelling):
            self.foreign.append(entry)
        else:
            self.skip("not a single word of letters", entry)

    def stray_letters(self, spelling: str) -> list[str]:
        """Those that keep a word from being played."""
        lowered = self.letters.lower(spelling)
        known = {letter for each in self.spellings for letter in each}
        strays = [letter for letter in dict.fromkeys(lowered) if not self.letters.fold(letter)]
        # Alone, the h of a letter ch is a stray too, so it is named only if no other is.
        return [letter for letter in strays if letter not in known] or strays


def read_word_list(path: Path, letters: Letters = A_TO_Z, *, takes_back: bool = False) -> WordList:
    text = read_text(path, letters.code_page)
    if re.match(r"(?:\s*+(?:#|//|```).*+)++\s*\[", text[:10_000]):
        text = re.sub(r"(?m)^[ \t]*(?:#|//|```).*", "", text)
    is_json = bool(re.match(r'\s*(\[\s*["\[\]{\d]|\{\s*")', text))
    result = WordList(path, letters, takes_back, "item" if is_json else "line")
    # Counting lines refuses an oversized list at once; the loop catches any other layout.
    _check_size(len(re.findall(r"\n(?=.)", text)) if text.count("\n") > MAX_WORDS else 0, path)
    rows = _json_rows(text, path) if is_json else split_rows(text)
    for entry in _word_entries(rows, result, may_have_header=not re.match(r'\s*\[\s*"', text)):
        result.add(entry)
        _check_size(len(result.spellings) - 1, path)
    return result


def _check_size(entries_after_first: int, path: Path) -> None:
    if entries_after_first >= MAX_WORDS:
        raise UserError(f"the list is over the limit of {MAX_WORDS:,} words.", file=path)


def _json_rows(text: str, path: Path) -> Iterator[Row]:
    try:
        items = json.loads(text)
    except json.JSONDecodeError as error:
        raise UserError(f"this is not valid JSON: {error.msg}.", file=path, line=error.lineno) from None
    except (RecursionError, ValueError):
        raise UserError("this JSON is too deeply nested, or has a huge number.", file=path) from None
    if not isinstance(items, list):
        raise UserError("this JSON is not an array.", file=path, remedy='Write it like ["apple", "pear"].')
    keys = list(items[0]) if items and isinstance(items[0], dict) else []
    if keys:
        yield Row(0, keys)
    for number, item in enumerate(items, start=1):
        cells = [item.get(key) for key in keys] if isinstance(item, dict) else item
        cells = cells if isinstance(cells, list) and cells else [cells]
        yield Row(number, [c.strip() if isinstance(c, str) else f"<{json.dumps(c)}>" for c in cells])


def _word_entries(rows: Iterator[Row], result: WordList, *, may_have_header: bool) -> Iterable[Entry]:
    sample = list(islice(rows, SAMPLE_LINES))
    header = _find_header(sample, result.word_in) if may_have_header else None
    if header:
        position, column = header
        for row in sample[: position + 1]:
            if row.line:
                result.skip("a header, or a title above it", (row.line, " ".join(row.cells)))
        sample = sample[position + 1 :]
    elif len(sample) == 1 and all(result.word_in(cell) for cell in sample[0].cells):
        return [(sample[0].line, cell) for cell in sample[0].cells]
    else:
        column = _only_word_column(sample, result.path, result.word_in)
        if _is_unknown_header(sample):
            title = sample.pop(0)
            result.skip("a header, or a title above it", (title.line, " ".join(title.cells)))
        elif may_have_header:
            _weigh_first_word(sample, column, result)
    body = _without_total(chain(sample, rows), column, result)
    return ((row.line, row.cells[column] if column < len(row.cells) else "") for row in body)


def _weigh_first_word(sample: list[Row], column: int, result: WordList) -> None:
    """A first line that looks like a title in two ways is skipped; in one way, it is kept with a warning."""
    words = ["".join(row.cells[column : column + 1]) for row in sample]
    if len(words) < 3 or not result.letters.fold(words[0]):
        return
    first, *rest = words
    signs = (
        first.lower() in LIKELY_TITLES,
        first != first.lower() and all(word.islower() for word in rest),
        sample[1].line > sample[0].line + 1 and sample[-1].line - sample[1].line == len(rest) - 1,
        2 * bool(re.fullmatch(r"={3,}|-{3,}", rest[0])),
    )
    if sum(signs) > 1:
        result.skip("a header, or a title above it", (sample.pop(0).line, first))
    elif any(signs):
        result.doubts.append(
            f"{result.place} {sample[0].line}: {first!r} was read as a word. If it is a title, put # before it."
        )


def _find_header(sample: list[Row], fold: Fold) -> tuple[int, int] | None:
    """The header's position among the rows, and the column that it gives to words."""
    for position, row in enumerate(sample[:LINES_ABOVE_HEADER]):
        names = [cell.lower() for cell in row.cells]
        heading = next((name for name in WORD_HEADINGS if name in names), None)
        if heading and _heads_the_list(sample, position, names.index(heading), fold):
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
        one_line_list = not below and all(fold(cell) for cell in cells)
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


def _without_total(rows: Iterator[Row], column: int, result: WordList) -> Iterator[Row]:
    """A last row called TOTAL, with a larger number than the row above, is a spreadsheet's sum."""
    previous, last = None, None
    for row in rows:
        if last:
            yield last
        previous, last = last, row
    if (
        last
        and previous
        and "".join(last.cells[column : column + 1]).lower() == "total"
        and _size(last) > _size(previous)
    ):
        result.skip("a row of totals", (last.line, " ".join(last.cells)))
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
    columns = [column for column, count in enumerate(counts) if count and count * 2 >= max(counts)]
    if len(columns) > 1:
        raise UserError(
            f"columns {' and '.join(str(column + 1) for column in columns[:3])} each look like words.",
            file=path,
            line=sample[0].line,
            remedy='Add a header line that names one of them "word", or put one word on each line.',
        )
    return columns[0] if columns else 0
