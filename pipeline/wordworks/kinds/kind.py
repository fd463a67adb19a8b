"""What the pipeline asks of a kind of game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, Literal, NamedTuple

from pydantic import ValidationInfo

from wordworks.analysis.questions import Analyses, Analysis
from wordworks.kinds import kind_names
from wordworks.languages.alphabet import Alphabet
from wordworks.languages.language import Language
from wordworks.languages.scope import LanguageScope
from wordworks.reading.layers import Layers
from wordworks.schedule.model import ONLY_TRACK, AnyGame, ScheduleFormat
from wordworks.schedule.review import Describe
from wordworks.schedule.settings import DaySettings
from wordworks.site.chart import Chart
from wordworks.site.pages import GamePage, ToolPage
from wordworks.site.settings import GamePageSettings, SiteSettings
from wordworks.sources.catalogue import Source
from wordworks.warehouse import Loader


class GameSettings(GamePageSettings, DaySettings):
    """What every game's section has. A kind extends it with its own keys and defaults."""

    kind: str
    language: str
    enabled: bool = True
    audience: Literal["everyone", "children"] = "everyone"

    @property
    def files(self) -> list[str]:
        """The files that these settings name."""
        return []

    def word_lengths(self, layers: Layers, alphabet: Alphabet) -> Sequence[int]:
        """The lengths that it plays with. A language with millions of forms loads no others."""
        return range(2, 11)

    @property
    def dealt_lengths(self) -> list[int]:
        """The lengths at which its puzzles come from the language's words. Enough of those must have been read."""
        return []

    @property
    def featured_words(self) -> list[str]:
        """Words that the game shows even if they are blocked."""
        return []


def language_in(info: ValidationInfo) -> Language:
    """For a validator of settings: the game's language."""
    assert isinstance(info.context, Language)
    return info.context


class Export(NamedTuple):
    files: dict[str, str]
    """JSON texts by name. Games that export the same content share one download."""
    summary: list[str]
    """Lines for the end of the build."""
    facts: Mapping[str, object] = {}
    """The kind's `shapes.Facts`: small values for its template and script. `length` is also the style's --length."""
    tracks: list[str] = [ONLY_TRACK]
    """The schedule's tracks that the site offers."""
    scripts: list[str] = ["main"]
    """From the kind's folder: the one that its page runs, then any that it may load by name."""
    folders: Mapping[str, Mapping[str, str]] = {}
    """Many small JSON texts under one name. They are not kept offline, so the page must be able to do without."""


class Need(NamedTuple):
    """A file that a language must have before it can be played in this kind of game."""

    file: str
    what: str
    remedy: str
    """It may name the file's {path} and the language's {code}."""
    make: Callable[[AnyGame], str] | None = None
    """Gives `init` its text."""

    def name_in(self, language: Language) -> str:
        return f"{language.kinds_folder}{self.file}"


OpenLanguage = Callable[[Sequence[int]], AbstractContextManager[LanguageScope]]
"""Opens a language's tables, with at least its words of these lengths."""


@dataclass(frozen=True)
class Kind:
    name: str
    """Its folder here, in sql/kinds and in site_template/kinds."""
    settings: type[GameSettings]
    schedule: Callable[[Any], ScheduleFormat]
    """Takes a game's settings."""
    export: Callable[[AnyGame], Export]
    describe: Describe = lambda _scope, _day: ()
    starter: Callable[[Language, OpenLanguage], dict[str, Any]] = lambda _language, _open: {}
    """The settings that `wordworks init` writes for a new game."""
    has_theme_switch: bool = False
    """Its players can choose between light and dark."""
    high_scores_win: bool = False
    """Of two wins of one puzzle, an import then keeps the higher score, and otherwise the lower."""
    loaders: tuple[Loader, ...] = ()
    need: Need | None = None
    candidates: str = "from lexicon select word where recognisable or exclusion = 'unread'"
    """A query for the words that it would offer if they had been read."""
    sources: Callable[[Language], tuple[Source, ...]] = lambda _: ()
    """What it uses besides its language's sources."""
    charts: tuple[Callable[[AnyGame], Chart], ...] = ()
    analysis: Analysis = field(default_factory=Analysis)
    tools: Callable[[SiteSettings, list[GamePage], str], Iterable[ToolPage]] = (
        lambda _site, _games, _language: ()
    )
    """Further pages, given the site's games of this kind and the language of its pages."""


def load_kind(name: str) -> Kind:
    kind: Kind = import_module(f"wordworks.kinds.{name}.kind").KIND
    return kind


def all_kinds() -> dict[str, Kind]:
    return {name: load_kind(name) for name in kind_names()}


def analyses() -> Analyses:
    return {name: kind.analysis for name, kind in all_kinds().items()}
