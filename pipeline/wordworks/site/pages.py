"""What the pages are made from."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from wordworks.site import chart
from wordworks.site.own_files import OwnFiles
from wordworks.site.settings import GamePageSettings, SiteSettings
from wordworks.site.shapes import AlphabetData, Calendar, GameInfo, SiteGame
from wordworks.sources.catalogue import Source

RESERVED_NAMES = (
    "assets", "credits", "report", "review", "make", "results", "embed", "embed.js", "sitemap", "sitemap.xml",

    "index", "index.html", "404", "404.html", "sw", "sw.js", "manifest",
    "manifest.webmanifest", "vercel", "vercel.json", "cname", "robots.txt", "_headers",
)  # fmt: skip
"""The site's own pages and files. Hosts serve 404.html at /404 too, so a name without its suffix counts."""


class Key(NamedTuple):
    letter: str
    label: str
    code: str = ""
    """The physical key that types it, whatever that key's own character is."""
    shifted: str = ""


@dataclass(frozen=True)
class Writing:
    """How a game's language is typed and shown."""

    code: str
    name: str
    texts: str
    """The language of the page's texts."""
    direction: str
    keyboard: list[list[Key]]
    wiktionary: str | None
    code_page: str
    alphabet: AlphabetData
    tiles: Callable[[str], list[str]]
    """What each of a word's tiles shows."""
    fold: Callable[[str], str | None]

    @property
    def widest_letter(self) -> int:
        """In characters, not counting accents."""
        return max(sum(map(str.isalpha, key.label)) for row in self.keyboard for key in row)

    @property
    def has_capitals(self) -> bool:
        return any(key.label != key.label.lower() for row in self.keyboard for key in row)

    def tiles_of(self, text: str, count: int) -> list[str]:
        """Empty unless the alphabet spells it in that many tiles."""
        return self.tiles(word) if len(word := self.fold(text) or "") == count else []


@dataclass(frozen=True)
class GamePage:
    id: str
    kind: str
    section: str
    settings: GamePageSettings
    has_theme_switch: bool
    high_scores_win: bool
    writing: Writing
    calendar: Calendar
    facts: Mapping[str, object]
    files: dict[str, str]
    folders: Mapping[str, Mapping[str, str]]
    scripts: list[str]

    @property
    def first_id(self) -> str:
        return [*self.settings.former_ids, self.id][0]

    @property
    def for_other_pages(self) -> SiteGame:
        return SiteGame(
            id=self.first_id,
            path=self.id,
            title=self.settings.title,
            language=self.writing.texts,
            calendar=self.calendar,
            highScoresWin=self.high_scores_win,
        )

    def for_own_page(self, theme: str | None) -> GameInfo:
        info = GameInfo(
            id=self.first_id,
            path=self.id,
            title=self.settings.title,
            calendar=self.calendar,
            facts=self.facts,
            wiktionary=self.writing.wiktionary,
            theme=theme,
        )
        if self.settings.share_url:
            info["shareUrl"] = self.settings.share_url
        return info

    @property
    def letters_shown(self) -> str:
        keys = (key.letter + key.label for row in self.writing.keyboard for key in row)
        return "".join([self.settings.title, self.writing.name, *keys])


class ToolPage(NamedTuple):
    kind: str
    name: str
    """Its URL, and its folder in the kind's."""
    data: Mapping[str, object]


@dataclass
class Content:
    site: SiteSettings
    games: list[GamePage]
    sources: list[Source]
    report: list[chart.Section]
    own: OwnFiles
    logo: Path | None
    language_texts: dict[str, dict[str, Any]]
    """The site's own interface texts, by language."""
    tools: list[ToolPage] = field(default_factory=list)

    @property
    def lone(self) -> GamePage | None:
        """A game that is alone is the home page, and gives the app its name and language."""
        return self.games[0] if len(self.games) == 1 else None

    @property
    def is_nightly(self) -> bool:
        return any("until" in game.calendar for game in self.games)

    @property
    def language(self) -> str:
        return self.lone.writing.texts if self.lone else self.site.language
