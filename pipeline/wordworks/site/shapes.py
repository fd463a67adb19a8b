"""What the build hands to every page's scripts. `make lint` writes site_template/core/shapes.d.ts from it."""

from typing import NotRequired, TypedDict


class AlphabetData(TypedDict):
    steps: list[tuple[str, dict[str, str]]]
    """Patterns and tables, run in turn on decomposed text: each match becomes its entry, or is dropped."""
    letters: str
    tiles: list[str]
    """What each letter's tile shows."""
    finals: dict[str, str]
    """The same at the end of a word, where that differs."""
    standIns: dict[str, str]
    signs: list[list[str]]
    """A tile may take one sign from each of these, in this order."""
    capitals: dict[str, str]
    """Those that differ from Unicode's usual ones."""
    waiting: list[str]
    """What is no letter yet, but may become one with the next key."""
    afterDeadKey: dict[str, str]


class Calendar(TypedDict):
    first: str
    length: int
    """The schedule's rows."""
    pattern: NotRequired[str]
    """If there are days off: for each day from the first, 1 if it has a puzzle. After that, its last week repeats."""
    stops: NotRequired[bool]
    until: NotRequired[str]
    """The last day whose puzzle the site holds, if the schedule has later ones."""
    withdrawn: dict[str, list[int]]
    """For each track, the rows whose puzzle was withdrawn."""


class SiteGame(TypedDict):
    id: str
    """What its saves are kept under: its first id."""
    path: str
    """Its present id, and its folder."""
    title: str
    language: str
    """The language of its texts."""
    calendar: Calendar
    highScoresWin: bool


class GameInfo(TypedDict):
    id: str
    path: str
    title: str
    calendar: Calendar
    facts: object
    """The kind's own `Facts`."""
    wiktionary: str | None
    shareUrl: NotRequired[str]
    theme: str | None
    """The one that the maintainer chose for new players."""


class Page(TypedDict):
    root: str
    files: dict[str, str]
    game: GameInfo | None
    nightly: NotRequired[bool]
    """The site is built every night, so an update is not worth asking about."""
    moved: NotRequired[tuple[str, str]]
    """Its old address and its new one."""


class WordsFile(TypedDict):
    words: str
    """Sorted and front-coded."""
    tiers: str
    """Two bits for each word, three words to a digit: 0 only valid, 1 offerable, 2 well known too, 3 an answer."""


class DefinitionsFile(TypedDict):
    words: str
    """Sorted and front-coded."""
    senses: list[list[tuple[str, str]]]
    """For each of those words. A sense is a part of speech and a definition."""
    forms: dict[str, str]
    """What is known of an answer that has no definition, such as its part of speech."""
