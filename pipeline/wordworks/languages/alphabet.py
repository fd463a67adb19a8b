"""A language's letters, and the tables in which a page looks them up.

Inside the pipeline and the games, every letter is one character, so that a word's length is its number of tiles.
A letter that is not one ordinary character (ch, k', x̱) has a stand-in from Unicode's private use area.
So has each letter with signs, such as कि.
"""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from string import ascii_lowercase
from zlib import crc32

from wordworks.languages.folding import Step, decomposed, folding_steps
from wordworks.languages.scripts import clusters, is_sign, sign_slots
from wordworks.reading.text import WESTERN, Letters
from wordworks.site.shapes import AlphabetData

PRIVATE_USE = range(0xE000, 0xF900)
CODE_PAGES = (WESTERN, *(f"Windows-{number}" for number in (1250, 1251, 1253, 1254, 1255, 1256, 1257)))


@dataclass(frozen=True)
class Alphabet:
    letters: tuple[str, ...]
    folds: dict[str, str] = field(default_factory=dict)
    """What plays as other letters, where dropping an accent would not say so: ß as ss."""
    final_forms: dict[str, str] = field(default_factory=dict)
    """The shape that a letter takes at the end of a word."""
    capitals: dict[str, str] = field(default_factory=dict)
    """The capitals that differ from Unicode's usual ones: İ for i."""
    language: str = "en"

    @cached_property
    def stand_ins(self) -> dict[str, str]:
        """The letter for each stand-in. One follows from its letter, so that saves outlast a new letter."""
        stand_ins = {chr(code): cluster for code, cluster in zip(PRIVATE_USE, self.clusters, strict=False)}
        for letter in sorted(letter for letter in self._bases if not _is_ordinary(letter)):
            place = crc32(letter.encode())
            while (stand_in := chr(PRIVATE_USE[place % len(PRIVATE_USE)])) in stand_ins:
                place += 1
            stand_ins[stand_in] = letter
        return stand_ins

    @cached_property
    def clusters(self) -> list[str]:
        return clusters(self._bases, sign_slots(self.letters))

    @cached_property
    def _bases(self) -> list[str]:
        return [letter for letter in self.letters if not is_sign(letter)]

    @cached_property
    def characters(self) -> str:
        """One for each letter that can stand alone, in the alphabet's order."""
        by_letter = {letter: stand_in for stand_in, letter in self.stand_ins.items()}
        return "".join(by_letter.get(letter, letter) for letter in self._bases)

    def fold(self, spelling: str) -> str | None:
        """The word as it is played, or None. A letter of the alphabet stays, and any other loses its accent."""
        if self._plain.fullmatch(spelling):
            return spelling
        word = decomposed(spelling)
        for step in self._compiled_steps:
            word = step(word)
        # A stand-in that was typed is no letter.
        return word if self.is_played(word) and self.stand_ins.keys().isdisjoint(spelling) else None

    def is_played(self, word: str) -> bool:
        """Whether it is in the form that `fold` gives."""
        return bool(self._word.fullmatch(word))

    def lower(self, text: str) -> str:
        """Python's own would turn Turkish IŞIK into işik."""
        return unicodedata.normalize("NFC", text).translate(self._lowering).lower()

    @cached_property
    def for_readers(self) -> Letters:
        letters = "".join(self.letters)
        fitting = (page for page in CODE_PAGES if letters.encode(page, "ignore").decode(page) == letters)
        return Letters(self.fold, self.lower, next(fitting, WESTERN), self.language)

    def written(self, text: str) -> str:
        """With each stand-in replaced by its letter."""
        return text.translate(self._writing)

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
        grows = sum(map(str.isalpha, letter.upper())) > sum(map(str.isalpha, letter))
        keeps_its_shape = grows or letter.title() == letter
        return self.capitals.get(letter, letter if keeps_its_shape else letter.upper())

    def capitalised(self, spelling: str) -> str:
        """A spelling in capitals, with its accents."""
        return "".join(map(self.capital, spelling))

    @cached_property
    def for_page(self) -> AlphabetData:
        written = {*"".join(self.letters), *"".join(self.folds), "ß"}
        return {
            "steps": list(self._steps),
            "letters": self.characters,
            "tiles": [self.capital(letter) for letter in self._bases],
            "standIns": {key: letter for key, letter in self.stand_ins.items() if key in self.characters},
            "signs": sign_slots(self.letters),
            "finals": {
                self.fold(letter) or "": self.capital(final) for letter, final in self.final_forms.items()
            },
            "capitals": {x: self.capital(x) for x in sorted(written) if self.capital(x) != x.upper()},
            "waiting": self._waiting,
            "afterDeadKey": self._after_dead_key,
        }

    @cached_property
    def _waiting(self) -> list[str]:
        """What is no letter yet, but may become one with the next key: c, where there is only ch."""
        pieces = {
            letter[start:end]
            for letter in self.letters
            for end in range(1, len(letter))
            for start in range(end)
        }
        return sorted(piece for piece in pieces if not self.fold(piece))

    @cached_property
    def _after_dead_key(self) -> dict[str, str]:
        """Outside a text field, some systems send a dead key, then the bare letter. In Spanish, n then means ñ."""
        marked: dict[str, list[str]] = {}
        for letter in self.letters:
            if len(letter) == 1 and (bare := decomposed(letter)[0]) != letter and bare.isascii():
                marked.setdefault(bare, []).append(letter)
        return {bare: letters[0] for bare, letters in marked.items() if len(letters) == 1}

    @cached_property
    def _steps(self) -> list[Step]:
        return folding_steps(
            {x: x for x in self.letters} | dict(zip(self._bases, self.characters, strict=True)),
            {final: letter for letter, final in self.final_forms.items()} | self.folds,
            self.capitals,
            is_a_to_z=set(self.letters) == set(ascii_lowercase),
        )

    @cached_property
    def _compiled_steps(self) -> list[Callable[[str], str]]:
        """The page makes the last one itself, since its table is large and follows from the signs."""
        signs = "".join(f"[{''.join(slot)}]?" for slot in sign_slots(self.letters))
        joined = clusters(self.characters, sign_slots(self.letters))
        table = {x: x for x in self.characters} | dict(zip(joined, map(chr, PRIVATE_USE), strict=False))
        return [
            step.compiled()
            for step in (*self._steps, *([Step(f"[{self.characters}]{signs}", table)] if signs else []))
        ]

    @cached_property
    def _writing(self) -> dict[int, str]:
        return str.maketrans(self.stand_ins)

    @cached_property
    def _word(self) -> re.Pattern[str]:
        return re.compile(f"[{self.characters}{''.join(self.stand_ins)}]+")

    @cached_property
    def _plain(self) -> re.Pattern[str]:
        """Words that need no folding, as most in a dictionary do not."""
        joins_letters = self.stand_ins or any(len(typed) > 1 for typed in self.folds)
        return re.compile("(?!)") if joins_letters else self._word

    @cached_property
    def _lowering(self) -> dict[int, str]:
        return {ord(capital): letter for letter, capital in self.capitals.items() if len(capital) == 1}


def _is_ordinary(letter: str) -> bool:
    """One lowercase or caseless letter that JavaScript also counts as one character."""
    return len(letter) == 1 and letter.isalpha() and ord(letter) < PRIVATE_USE[0]
