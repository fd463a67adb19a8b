"""What Unicode's data says of a script: its direction, which letters are the same, and which signs join a tile."""

import re
import tomllib
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from itertools import product

from wordworks.support.locations import BUNDLED_DATA

SAME_LETTER = re.compile(
    r"HANGUL (?:CHOSEONG|JUNGSEONG|JONGSEONG|LETTER) (.+)|(?:HIRA|KATA)[GK]ANA LETTER (.+)"
)
"""Characters whose names differ only in this are one letter: a final consonant and an initial one, エ and え."""
NAMED_BLOCKS = (range(0x1100, 0x1200), range(0x3040, 0x3100), range(0x3130, 0x3190))
NUKTA, TONE_MARKS = 7, (107, 122)
AFTER_THE_VOWEL = re.compile("ANUSVARA|CANDRABINDU|VISARGA|BINDI|TIPPI|THANTHAKHAT")


def is_right_to_left(letters: Iterable[str]) -> bool:
    return any(unicodedata.bidirectional(letter[0]) in ("R", "AL") for letter in letters)


def is_sign(letter: str) -> bool:
    """It has no tile of its own, but joins the one before it."""
    return unicodedata.category(letter[0])[0] == "M"


def sign_slots(letters: Iterable[str]) -> list[list[str]]:
    """A tile may take one sign from each of these, in this order."""
    slots: list[list[str]] = [[], [], []]
    for sign in filter(is_sign, letters):
        kind = unicodedata.combining(sign[0])
        comes_last = kind in TONE_MARKS or AFTER_THE_VOWEL.search(unicodedata.name(sign[0], ""))
        slots[0 if kind == NUKTA else 2 if comes_last else 1].append(sign)
    return [slot for slot in slots if slot]


def clusters(bases: Iterable[str], slots: list[list[str]]) -> list[str]:
    """Every letter with one or more signs. core/alphabet.ts lists them in the same order."""
    endings = ["".join(signs) for signs in product(*(["", *slot] for slot in slots))][1:]
    return [base + ending for base in bases for ending in endings]


def equivalents(parts: Collection[str]) -> Iterator[tuple[str, str]]:
    """Characters that are not among an alphabet's `parts`, each with the parts that it stands for."""
    names = _letter_names() if any(ord(part) in block for part in parts for block in NAMED_BLOCKS) else {}
    own = {names[part][1:]: part for part in sorted(parts) if part in names}
    pairs = [*_typing_pairs()]
    for typed, (_, script, name) in names.items():
        # SSANGKIYEOK is a doubled consonant, and RIEUL-KIYEOK two different ones.
        halves = [
            x for each in name.split("-") for x in ([each[5:]] * 2 if each.startswith("SSANG") else [each])
        ]
        spelt = ["".join(own.get((script, x), "?") for x in way) for way in ([name], halves)]
        twins = [other for other, _ in pairs if names.get(other, ())[1:] == (script, name)]
        spelt += [
            "".join(own.get(names[x][1:], "?") for x in meant) for other, meant in pairs if other in twins
        ]
        yield from ((typed, meant) for meant in spelt)
    yield from pairs


def without_syllables(text: str) -> str:
    """With Hangul as its keyboard's letters and katakana as hiragana, for working out an alphabet."""
    names = _letter_names()
    usual = {
        name[1:]: letter
        for letter, name in names.items()
        if name[0].startswith(("HANGUL LETTER", "HIRAGANA"))
    }
    parts = (
        part
        for each in text
        for part in (unicodedata.normalize("NFD", each) if "가" <= each <= "힣" else each)
    )
    return "".join(usual.get(names[part][1:], part) if part in names else part for part in parts)


@cache
def _letter_names() -> dict[str, tuple[str, int, str]]:
    """Each one's whole name, its script, and the part of its name that says which letter it is."""
    named = (
        (chr(code), SAME_LETTER.fullmatch(unicodedata.name(chr(code), "")))
        for block in NAMED_BLOCKS
        for code in block
    )
    return {
        letter: (match[0], match.lastindex or 0, match[1] or match[2]) for letter, match in named if match
    }


@cache
def _typing_pairs() -> list[tuple[str, str]]:
    pairs = tomllib.loads((BUNDLED_DATA / "typing.toml").read_text(encoding="utf-8"))["pairs"]
    return [(typed, meant) for typed, meant in pairs]
