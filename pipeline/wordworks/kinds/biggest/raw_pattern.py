"""Admits only raw patterns that DuckDB and JavaScript read alike, and that cannot hang a browser.

The grammar is the common ground: letters, `.`, classes, groups, `|` and greedy repeats. A browser's matcher
backtracks, so the ways that it could try on the longest guess are counted, and must be few.
"""

import re

from wordworks.languages.alphabet import Alphabet
from wordworks.reading.word_list import MAX_LETTERS

MAX_LENGTH = 200
MAX_WAYS = 500_000
LETTER = r"[a-z\x80-\uffff]"
ATOM = re.compile(rf"{LETTER}|\.|\[\^?(?:{LETTER}(?:-{LETTER})?)+\]")
REPEAT = re.compile(r"[*+?]|\{(0|[1-9]\d?)(,(0|[1-9]\d?)?)?\}")
ALLOWED = "use only the game's letters in lowercase, ., [classes], (groups), | and the repeats * + ? {n,m}"

Ways = list[int]
"""For each length from 0, at most how many ways there are to match that many letters."""
EMPTY: Ways = [1] + [0] * MAX_LETTERS
ONE_LETTER: Ways = [0, 1] + [0] * (MAX_LETTERS - 1)


def check_pattern(pattern: str, alphabet: Alphabet) -> str:
    """Returns it with its letters as they are played."""

    def folded(found: re.Match[str]) -> str:
        if not (letters := alphabet.fold(found[0])):
            raise ValueError(f"{found[0]!r} is not written in the game's alphabet")
        return letters

    if not 0 < len(pattern) <= MAX_LENGTH:
        raise ValueError(f"a pattern has 1 to {MAX_LENGTH} characters")
    # Patterns match whole words, so anchors say nothing more; but one alone was meant as a search.
    bare = pattern.removeprefix("^").removesuffix("$")
    starts, ends = pattern.startswith("^"), pattern.endswith("$")
    if starts and not ends and not bare.endswith((".*", ".+")):
        raise ValueError(f'a pattern matches the whole word, so write "{bare}.*"')
    if ends and not starts and not bare.startswith((".*", ".+")):
        raise ValueError(f'a pattern matches the whole word, so write ".*{bare}"')
    parser = _Parser(re.sub(f"{LETTER}+", folded, bare))
    parser.alternatives()
    if parser.position < len(parser.text):
        raise parser.unreadable()
    return parser.text


def _either(first: Ways, second: Ways) -> Ways:
    return _bounded([a + b for a, b in zip(first, second, strict=True)])


def _then(first: Ways, second: Ways) -> Ways:
    return _bounded([sum(first[i] * second[n - i] for i in range(n + 1)) for n in range(MAX_LETTERS + 1)])


def _bounded(ways: Ways) -> Ways:
    if sum(ways) > MAX_WAYS:
        raise ValueError(
            "it could hang a browser; use fewer repeats, and none around a choice or a repeat. "
            "For letters in order, use in_sequence"
        )
    return ways


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.position = 0

    def unreadable(self) -> ValueError:
        rest = self.text[self.position :][:8]
        return ValueError(f"{f'from {rest!r} on' if rest else 'at its end'} it is not portable; {ALLOWED}")

    def alternatives(self) -> Ways:
        ways = self._sequence()
        while self._take("|"):
            ways = _either(ways, self._sequence())
        return ways

    def _take(self, text: str) -> bool:
        found = self.text.startswith(text, self.position)
        self.position += len(text) * found
        return found

    def _sequence(self) -> Ways:
        ways = EMPTY
        while self.position < len(self.text) and self.text[self.position] not in "|)":
            ways = _then(ways, self._repeated(self._atom()))
        return ways

    def _atom(self) -> Ways:
        if self._take("(?:") or self._take("("):
            ways = self.alternatives()
            if not self._take(")"):
                raise self.unreadable()
            return ways
        atom = ATOM.match(self.text, self.position)
        if not atom or any(low > high for low, high in re.findall("(.)-(.)", atom[0])):
            raise self.unreadable()
        self.position = atom.end()
        return ONE_LETTER

    def _repeated(self, once: Ways) -> Ways:
        repeat = REPEAT.match(self.text, self.position)
        if not repeat:
            return once
        least, most = _bounds(repeat)
        if not least <= most <= MAX_LETTERS or (repeat[1] and sum(once) != once[1] and most > 5):
            raise ValueError(f"a count in braces goes up to {MAX_LETTERS} for a letter, and 5 for a group")
        self.position = repeat.end()
        total, run = [0] * len(EMPTY), EMPTY
        for times in range(most + 1):
            if times >= least:
                total = _either(total, run)
            if times < most:
                run = _then(run, once)
        return total


def _bounds(repeat: re.Match[str]) -> tuple[int, int]:
    if repeat[1] is None:
        return {"*": (0, MAX_LETTERS), "+": (1, MAX_LETTERS), "?": (0, 1)}[repeat[0]]
    least = int(repeat[1])
    return least, int(repeat[3] or MAX_LETTERS) if repeat[2] else least
