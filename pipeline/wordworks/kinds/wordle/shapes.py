"""What the build hands to a Wordle's page. `make lint` writes its shapes.d.ts from this."""

from typing import NotRequired, TypedDict

from wordworks.site.shapes import AlphabetData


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
    hasList: bool
    """It plays its own words, which are in the file called `list`."""
    hasClues: bool
    playsLinks: bool
    language: str
    dayLengths: NotRequired[str]
    """With one word a day: each row's length, as a digit."""


class WordleFile(TypedDict):
    extra: str
    """Guesses that the dictionary lacks, front-coded."""
    former: str
    """The same for the words that were answers on their days, and no longer are. They follow the answers."""
    days: str
    """Each day's index among the answers, as two digits in `base`."""
    base: int
    opener: str


class Entry(TypedDict):
    word: str
    """As it is written."""
    clue: NotRequired[str]
    definition: NotRequired[str]
    message: NotRequired[str]
    set: NotRequired[str]
    respelt: NotRequired[str]
    """A correction that came after its day had begun. Practice and revision have this spelling."""


class ListFile(TypedDict):
    """It is shipped as a code, like a list in a link, so that no word shows at a glance."""

    entries: list[Entry]
    days: dict[str, list[int]]
    """For each track, each row's place among the entries."""


class ToolGame(TypedDict):
    id: str
    language: str
    name: str
    direction: str
    codePage: str
    alphabet: AlphabetData
    headings: dict[str, str]
    """The names of languages, each with the column that it would head."""


class ToolData(TypedDict):
    games: list[ToolGame]
    """One for each language."""
    headings: dict[str, str]
    weekdays: list[str]
