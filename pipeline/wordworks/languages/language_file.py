"""The keys of languages/<code>/language.toml, and of a language's section in the settings."""

import re
import unicodedata
from collections import Counter
from math import ceil
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from wordworks.languages.alphabet import Alphabet
from wordworks.languages.folding import APOSTROPHES
from wordworks.languages.scripts import is_right_to_left
from wordworks.reading.fields import Label, Section, Sha256, Zipf, is_url

MOST_LETTERS, MOST_CLUSTERS = 120, 6200
KEYS_A_ROW = 11

PerMillion = Annotated[float, Field(ge=0, le=1e6)]


def letters_in(text: str) -> str:
    """Letters with spaces between, in lowercase."""
    letters = re.split(r"[\s,]+", unicodedata.normalize("NFC", text).lower().strip(" ,\n"))
    for letter in letters:
        if len(letter) > 6 or not all(
            unicodedata.category(c)[0] in "LMN" or c in f"{APOSTROPHES}:·" for c in letter
        ):
            raise ValueError(
                f'{letter!r} is not a letter. Write the letters with spaces between, as in "a b ch d"'
            )
    if twice := [letter for letter, count in Counter(letters).items() if count > 1]:
        raise ValueError(f"it has {twice[0]!r} twice. List each letter once, without its capital")
    return " ".join(letters)


Letters = Annotated[str, Field(min_length=1), AfterValidator(letters_in)]


class Thresholds(Section):
    """How common a word must be. A language has those that its sources can measure."""

    max_band: Annotated[int, Field(ge=10, le=70)] | None = None
    min_zipf: Zipf | None = None
    min_per_million: PerMillion | None = None
    answer_zipf: Zipf | None = None
    answer_per_million: PerMillion | None = None


class LanguageSettings(Thresholds):
    dictionary: str | None = None
    dictionary_sha256: Sha256 | None = None
    answers: str | None = None
    answers_sha256: Sha256 | None = None

    @model_validator(mode="after")
    def _urls_are_pinned(self) -> Self:
        for key in ("dictionary", "answers"):
            if is_url(getattr(self, key) or "") and not getattr(self, f"{key}_sha256"):
                raise ValueError(f"{key} is a URL, so it needs {key}_sha256, which `sha256sum FILE` prints")
        return self

    @property
    def files(self) -> list[str]:
        """The local files that these settings name."""
        return [name for name in (self.dictionary, self.answers) if name and not is_url(name)]


class LanguageFile(Section):
    name: Label
    alphabet: Letters
    dictionary: str | None = None
    """A word list beside language.toml, or a Hunspell .dic with its .aff."""
    texts: str | None = None
    """The language of its pages. By default its own, or English if Wordworks has no texts in it."""
    keyboard: Annotated[list[Letters], Field(max_length=6)] = []
    by_position: bool = False
    """A physical key types the letter at its place on `keyboard`, as an input method would."""
    shifted: dict[str, str] = {}
    """What such a key types with Shift."""
    fold: dict[str, str] = {}
    final_forms: dict[str, str] = {}
    capitals: dict[str, str] = {}
    direction: Literal["ltr", "rtl"]
    wiktionary: Annotated[str, Field(pattern=r"^[a-z-]{2,12}$")] | None = None
    """The Wiktionary that a word without a definition links to."""
    lengths: Annotated[list[Annotated[int, Field(ge=1, le=30)]], Field(min_length=1)] | None = None
    """The lengths whose answers have been read."""
    sources: list[str] = []
    guesses: list[str] = []
    """The sources whose words the games accept. The others only judge them."""
    capital_nouns: bool = False
    """Its dictionary writes nouns with a capital, as German does, so a capital does not mark a name."""
    compounds: list[str] = []
    """What may link the two words of a compound, "" included. With any, frequent compounds are accepted."""
    guess_limit: Annotated[int, Field(ge=2, le=20)] | None = None
    """For a script whose tiles say less than letters do."""
    thresholds: Thresholds = Field(default_factory=Thresholds)

    @model_validator(mode="before")
    @classmethod
    def _direction_of_its_script(cls, given: dict[str, Any]) -> dict[str, Any]:
        return {"direction": "rtl" if is_right_to_left(str(given.get("alphabet")).split()) else "ltr"} | given

    @model_validator(mode="after")
    def _uses_its_alphabet(self) -> Self:
        letters = self.alphabet.split()
        if not 2 <= len(letters) <= MOST_LETTERS:
            raise ValueError(
                f'an alphabet has 2 to {MOST_LETTERS} letters, with spaces between, as in "a b ch d"'
            )
        if len(Alphabet(tuple(letters)).clusters) > MOST_CLUSTERS:
            raise ValueError(
                f"its letters and signs make over {MOST_CLUSTERS:,} tiles. Leave out the rarest signs"
            )
        named = {
            "keyboard": " ".join(self.keyboard).split(),
            "final_forms": self.final_forms,
            "capitals": self.capitals,
        }
        for key, used in named.items():
            if stray := [letter for letter in used if letter not in letters]:
                raise ValueError(f"{key} has {stray[0]!r}, which is not in the alphabet")
        if self.keyboard and (lacking := [letter for letter in letters if letter not in named["keyboard"]]):
            raise ValueError(f"the keyboard has no key for {' '.join(lacking)}")
        for typed, played in self.fold.items():
            if not typed or typed in letters or not Alphabet(tuple(letters)).fold(letters[0] + played):
                raise ValueError(
                    f"fold must turn what is not a letter into letters, which {typed!r} = {played!r} does not"
                )
        return self

    @property
    def keyboard_rows(self) -> list[list[str]]:
        """Without a keyboard, the alphabet in order. The last row is shorter, as it has Enter and Backspace too."""
        if self.keyboard:
            return [row.split() for row in self.keyboard]
        letters, wide_keys = self.alphabet.split(), 3
        count = max(2, min(3, len(letters) // 6), ceil((len(letters) + wide_keys) / KEYS_A_ROW))
        size = min(ceil((len(letters) + wide_keys) / count), len(letters) - 1)
        rows = [letters[start : start + size] for start in range(0, len(letters), size)]
        return [row[::-1] for row in rows] if self.direction == "rtl" else rows
