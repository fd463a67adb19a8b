"""What the build hands to a Wordle's page. `make lint` writes its shapes.d.ts from this."""

from typing import NotRequired, TypedDict


class Facts(TypedDict):
    lengths: list[int]
    """Those that have answers."""
    length: int
    """The one that a player gets without choosing."""
    limits: dict[int, int]
    """The daily's guesses, by length."""
    themes: dict[str, list[int]]
    """The lengths that each theme has."""
    curated: bool
    coached: list[int]
    """The lengths at which the coach has enough words to offer."""
    secret: int
    """How many of the coming words must not be shown. A short list of answers would give them away."""
    dayLengths: NotRequired[str]
    """With one word a day: each row's length, as a digit."""


class WordleFile(TypedDict):
    extra: str
    """Guesses that the dictionary lacks, front-coded."""
    answers: NotRequired[str]
    """The same for the answers, if the game has its own."""
    days: str
    """Each day's index among the answers, as two digits in `base`."""
    base: int
    opener: str
