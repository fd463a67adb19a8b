"""Compiles an alphabet into the steps that turn any text into its letters.

A step is a pattern and a table: each match is replaced by its entry, or dropped if it has none. The build and the
page run the same steps on decomposed text, so neither has a rule of its own.
"""

import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import cache
from itertools import groupby
from typing import NamedTuple

from wordworks.languages.scripts import equivalents
from wordworks.reading.text import fold as plain_latin
from wordworks.support.memo import memo

APOSTROPHES = "'’ʼʻ‘"
ACCENTS = "[\u0300-\u036f\u0591-\u05bd\u05bf-\u05c7\u0640\u064b-\u065f\u0670\u093c\u200c-\u200f]"
"""What may be left out of a spelling: accents, vowel points, the nukta, and what only shapes or joins letters."""
LATIN_LETTERS = [*map(chr, range(0xC0, 0x180)), "ẞ"]
OTHER_SHAPES = ("<compat>", "<wide>", "<narrow>", "<initial>", "<medial>", "<final>", "<isolated>")
"""Unicode's tags for a letter in another shape, such as ﬁ or Ａ. A superscript is not one: nº is not NO."""


class Step(NamedTuple):
    pattern: str
    """The same regular expression in Python and in JavaScript."""
    table: dict[str, str]

    @classmethod
    def of(cls, table: Mapping[str, str], dropped: str = "") -> "Step":
        """The longest key wins. `dropped` is a pattern."""
        longer = sorted((key for key in table if len(key) > 1), key=len, reverse=True)
        single = _ranges(sorted(key for key in table if len(key) == 1))
        choices = [*map(_escaped, longer), single and f"[{single}]", dropped]
        return cls("|".join(filter(None, choices)), dict(table))

    def compiled(self) -> Callable[[str], str]:
        replace, entry = re.compile(self.pattern).sub, self.table.get
        return lambda text: replace(lambda match: entry(match[0], ""), text)


def decomposed(text: str) -> str:
    return unicodedata.normalize("NFD", text)


def folding_steps(
    tiles: Mapping[str, str], folds: Mapping[str, str], capitals: Mapping[str, str], *, is_a_to_z: bool
) -> list[Step]:
    """`tiles` has the one character that stands for each letter. `folds` has what else plays as letters."""
    spellings = {decomposed(typed): played for typed, played in ({x: x for x in tiles} | dict(folds)).items()}
    parts = set("".join(spellings))
    marks = "".join(sorted(part for part in parts if re.fullmatch(ACCENTS, part)))
    lowering = _lowering(parts, capitals, is_a_to_z=is_a_to_z)
    # A letter with an accent is listed even if it has no composed form, or its accent would be dropped.
    changed = {
        typed: played for typed, played in spellings.items() if typed != played or set(typed) & set(marks)
    }
    steps = [
        # An accent that no letter has goes first, so that in Vietnamese ệ is left as ê.
        Step.of(lowering, f"(?![{marks}]){ACCENTS}" if marks else ACCENTS),
        Step.of(changed, marks and ACCENTS),
        # Last, because dropping an accent can bring the parts of a letter together.
        Step.of({letter: tile for letter, tile in tiles.items() if letter != tile}),
    ]
    return [step for step in steps if step.pattern]


def _lowering(parts: set[str], capitals: Mapping[str, str], *, is_a_to_z: bool) -> dict[str, str]:
    """Each capital, other shape and apostrophe, with the parts of letters that it stands for."""
    own = {capital: letter for letter, capital in capitals.items() if len(capital) == 1}
    table: dict[str, str] = {}

    def add(typed: str, meant: str) -> None:
        bare = "".join(part for part in meant if part in parts or not re.fullmatch(ACCENTS, part))
        if bare and set(bare) <= parts and typed not in parts:
            table.setdefault(decomposed(typed), bare)

    for capital, letter in own.items():
        add(capital, decomposed(letter))
    # Turkish I is ı, yet Î is î.
    for typed in LATIN_LETTERS:
        if decomposed(typed)[0] in own:
            add(typed, decomposed(typed.lower()))
    for part in sorted(parts):
        for typed in {part.upper(), part.title()}:
            if len(typed) == 1 and decomposed(typed) == typed and typed.lower() == part:
                add(typed, part)
    for typed, meant in _other_shapes():
        add(typed, decomposed("".join(own.get(each, each) for each in meant).lower()))
    add("ẞ", "ß")
    for typed, meant in equivalents(parts):
        if decomposed(typed) == typed:
            add(typed, meant)
    for typed in LATIN_LETTERS if is_a_to_z else ():
        if decomposed(typed) == typed:
            add(typed, plain_latin(typed) or "")
    # Keyboards and word processors differ in which they type, so any stands for the alphabet's own.
    if len(apostrophes := parts & set(APOSTROPHES)) == 1:
        for typed in APOSTROPHES:
            add(typed, *apostrophes)
    return table


@cache
def _other_shapes() -> list[tuple[str, str]]:
    return memo(
        lambda: [
            (letter, unicodedata.normalize("NFKC", letter))
            for letter in map(chr, range(0xA0, 0xFFF0))
            if unicodedata.decomposition(letter).startswith(OTHER_SHAPES) and letter.isalpha()
        ],
        "other shapes",
    )


def _ranges(characters: list[str]) -> str:
    """For a pattern's class. Every page downloads it before a first guess."""
    runs = (
        [each for _, each in run] for _, run in groupby(enumerate(characters), lambda x: ord(x[1]) - x[0])
    )
    return "".join(
        f"{_escaped(run[0])}-{_escaped(run[-1])}" if run[2:] else _escaped("".join(run)) for run in runs
    )


def _escaped(text: str) -> str:
    return "".join(f"\\u{ord(each):04x}" if each.isascii() and not each.isalnum() else each for each in text)
