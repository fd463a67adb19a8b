"""Reads a list of words from a file of any type, and says what it skipped."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from wordworks.reading.columns import find_columns
from wordworks.reading.list_file import check_size, open_list
from wordworks.reading.text import A_TO_Z, Letters
from wordworks.support.errors import UserError
from wordworks.support.plurals import counted
from wordworks.support.tabular import and_more

MAX_LETTERS = 30
TAKE_BACK = "-"
REPEATED = "repeated"
NOT_WORDS = (
    "most of its entries are not words. If it is code or a spreadsheet, give it its own suffix, such as .ts."
)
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
    shortest: int = 1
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
    left_out: list[str] = field(default_factory=list)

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
            f"{self.path}: skipped {counted(skip.count, self.place)}: {reason} "
            f"({'first at ' if skip.count > 1 else ''}{self.place} {skip.first[0]}: {skip.first[1][:40]!r})"
            for reason, skip in self.skipped.items()
        ] + [f"{self.path}: {remark}" for remark in (*self._foreign_remark(), *self.doubts)]

    @property
    def merges(self) -> list[str]:
        """A remark on the spellings that play as one word, if there are any."""
        by_word: dict[str, list[str]] = {}
        for spelling, word in self.spellings.items():
            by_word.setdefault(word, []).append(spelling)
        groups = [" = ".join(spellings) for spellings in by_word.values() if len(spellings) > 1]
        shown = ", ".join(groups[:WORDS_NAMED]) + (", ..." if len(groups) > WORDS_NAMED else "")
        count = counted(len(groups), "word has", "words have")
        return [f"{self.path}: {count} several spellings, which play alike: {shown}"] if groups else []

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
        elif len(word) < self.shortest:
            self.skip("too short for any game", entry)
        elif spelling in self.spellings:
            self.skip(REPEATED, entry)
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


def read_word_list(
    path: Path,
    letters: Letters = A_TO_Z,
    *,
    takes_back: bool = False,
    name: str | None = None,
    shortest: int = 1,
) -> WordList:
    """`name` is what the user called the file, if that is not its path."""
    file = open_list(path, letters.code_page, name)
    result = WordList(path, letters, takes_back, file.place, shortest)
    columns = find_columns(file, path, result.word_in, letters.language)
    for row in columns.rows:
        result.add((row.line, columns.word(row)))
        check_size(len(result.spellings) - 1, path)
    refused = len(result.foreign) + sum(skip.count for why, skip in result.skipped.items() if why != REPEATED)
    if refused > max(1, len(result.spellings) + len(result.taken_back)):
        cause = "it is not in this language's alphabet." if 2 * len(result.foreign) > refused else NOT_WORDS
        raise UserError(cause, file=path, remedy="\n".join(result.remarks).replace(f"{path}: s", "S"))
    for reason, rows in (
        ("a header, or a title above it", columns.titles),
        ("a row of totals", columns.totals),
    ):
        for row in (row for row in rows if row.line):
            result.skip(reason, (row.line, " ".join(row.cells)))
    result.doubts, result.left_out = columns.doubts, [*columns.unused, *file.left_out]
    return result
