"""A language's letters. The browser's twin is core/alphabet.ts.

Inside the pipeline and the games, every letter is one character, so that a word's length is its number of tiles.
A letter that is not one ordinary character (ch, k', x̱) has a stand-in from Unicode's private use area.
"""

import re
import unicodedata
from dataclasses import dataclass, field
from functools import cached_property
from string import ascii_lowercase
from zlib import crc32

from wordworks.reading.text import WESTERN, Letters
from wordworks.reading.text import fold as fold_to_ascii

PRIVATE_USE = range(0xE000, 0xF900)
CODE_PAGES = (WESTERN, *(f"Windows-{number}" for number in (1250, 1251, 1253, 1254, 1255, 1256, 1257)))
APOSTROPHES = "'’ʼʻ‘"
ACCENTS = "[\u0300-\u036f\u0591-\u05bd\u05bf-\u05c7\u064b-\u065f]"
"""Marks that may be left out of a spelling: accents, and Hebrew's and Arabic's vowel points."""


@dataclass(frozen=True)
class Alphabet:
    letters: tuple[str, ...]
    folds: dict[str, str] = field(default_factory=dict)
    """What plays as other letters, where dropping an accent would not say so: ß as ss."""
    final_forms: dict[str, str] = field(default_factory=dict)
    """The shape that a letter takes at the end of a word."""
    capitals: dict[str, str] = field(default_factory=dict)
    """The capitals that differ from Unicode's usual ones: İ for i."""

    @cached_property
    def stand_ins(self) -> dict[str, str]:
        """The letter for each stand-in. One follows from its letter, so that saves outlast a new letter."""
        stand_ins: dict[str, str] = {}
        for letter in sorted(letter for letter in self.letters if not _is_ordinary(letter)):
            place = crc32(letter.encode())
            while (stand_in := chr(PRIVATE_USE[place % len(PRIVATE_USE)])) in stand_ins:
                place += 1
            stand_ins[stand_in] = letter
        return stand_ins

    @cached_property
    def characters(self) -> str:
        """One for each letter, in the alphabet's order."""
        by_letter = {letter: stand_in for stand_in, letter in self.stand_ins.items()}
        return "".join(by_letter.get(letter, letter) for letter in self.letters)

    def fold(self, spelling: str) -> str | None:
        """The word as it is played, or None. A letter of the alphabet stays, and any other loses its accent."""
        if self._plain.fullmatch(spelling):
            return spelling
        if self._is_a_to_z:
            return fold_to_ascii(spelling)
        pieces = self._piece.findall(
            unicodedata.normalize("NFKD", self.lower(spelling).translate(self._apostrophes))
        )
        # Twice, because dropping an accent can bring the parts of a letter together.
        written = "".join(self._spelled.get(piece, piece) for piece in pieces if piece)
        letters = self._letter.findall(written)
        return (
            "".join(map(self._by_letter.__getitem__, letters)) if "".join(letters) == written != "" else None
        )

    def lower(self, text: str) -> str:
        """Python's own would turn Turkish IŞIK into işik."""
        return unicodedata.normalize("NFC", text).translate(self._lowering).lower()

    @cached_property
    def for_readers(self) -> Letters:
        letters = "".join(self.letters)
        fitting = (page for page in CODE_PAGES if letters.encode(page, "ignore").decode(page) == letters)
        return Letters(self.fold, self.lower, next(fitting, WESTERN))

    def written(self, text: str) -> str:
        """With each stand-in replaced by its letter."""
        return text.translate(str.maketrans(self.stand_ins)) if self.stand_ins else text

    def shown(self, word: str) -> str:
        return "".join(self.tiles(word))

    def tiles(self, word: str) -> list[str]:
        """Each letter's capital. In a word of several letters, the last takes its final form."""
        letters = [self.written(character) for character in word]
        if len(letters) > 1:
            letters[-1] = self.final_forms.get(letters[-1], letters[-1])
        return [self.capital(letter) for letter in letters]

    def capital(self, letter: str) -> str:
        # ß stays ß rather than becoming SS, and Georgian has capitals that nobody writes words in.
        keeps_its_shape = len(letter.upper()) != len(letter) or letter.title() == letter
        return self.capitals.get(letter, letter if keeps_its_shape else letter.upper())

    @cached_property
    def spellings(self) -> dict[str, str]:
        """Everything besides the letters that can be typed, with the letters that it plays as."""
        return {final: letter for letter, final in self.final_forms.items()} | self.folds

    @cached_property
    def _is_a_to_z(self) -> bool:
        unusual_folds = any(fold_to_ascii(typed) != played for typed, played in self.spellings.items())
        return set(self.letters) == set(ascii_lowercase) and not unusual_folds

    @cached_property
    def _plain(self) -> re.Pattern[str]:
        """Words that need no folding, as most in a dictionary do not."""
        return re.compile("(?!)" if self.stand_ins else f"[{self.characters}]+")

    @cached_property
    def _lowering(self) -> dict[int, str]:
        return {ord(capital): letter for letter, capital in self.capitals.items() if len(capital) == 1}

    @cached_property
    def _apostrophes(self) -> dict[int, str]:
        """Keyboards and word processors differ in which they type, so any stands for the alphabet's own."""
        own = [mark for mark in APOSTROPHES if mark in "".join(self.letters)]
        return dict.fromkeys(map(ord, APOSTROPHES), own[0]) if len(own) == 1 else {}

    @cached_property
    def _spelled(self) -> dict[str, str]:
        spelled = {letter: letter for letter in self.letters} | self.spellings
        return {unicodedata.normalize("NFKD", typed): played for typed, played in spelled.items()}

    @cached_property
    def _piece(self) -> re.Pattern[str]:
        return re.compile(f"({_longest_first(self._spelled)}|(?!{ACCENTS}).)", re.DOTALL)

    @cached_property
    def _letter(self) -> re.Pattern[str]:
        return re.compile(_longest_first(self._by_letter))

    @cached_property
    def _by_letter(self) -> dict[str, str]:
        return dict(zip(self.letters, self.characters, strict=True))


def _is_ordinary(letter: str) -> bool:
    """One lowercase or caseless letter that JavaScript also counts as one character."""
    return len(letter) == 1 and letter.isalpha() and ord(letter) < PRIVATE_USE[0]


def _longest_first(texts: dict[str, str]) -> str:
    return "|".join(map(re.escape, sorted(texts, key=len, reverse=True)))
