"""A site's folder, with its settings read."""

from dataclasses import dataclass
from typing import Any

from wordworks.kinds.kind import GameSettings, Kind
from wordworks.languages.language import Language
from wordworks.project.settings.defaults import is_default_game
from wordworks.reading.fields import Section
from wordworks.reading.layers import Layers
from wordworks.site.settings import SiteSettings
from wordworks.support.errors import UserError, did_you_mean


class ScheduleSettings(Section):
    seed: int = 1


@dataclass(frozen=True)
class Game:
    id: str
    kind: Kind
    language: Language
    settings: GameSettings

    @property
    def section(self) -> str:
        return f"games.{self.id}"

    @property
    def scope_name(self) -> str:
        return f"game_{self.id.replace('-', '_')}"

    @property
    def schema(self) -> str:
        """The default games' tables were released in main, and stay there."""
        return "main" if is_default_game(self.id, self.kind.name) else self.scope_name


@dataclass(frozen=True)
class Project:
    layers: Layers
    site: SiteSettings
    schedule: ScheduleSettings
    languages: tuple[Language, ...]
    """Those that the database has."""
    declared: tuple[Game, ...]
    """With any that are switched off."""
    language_texts: dict[str, dict[str, Any]]
    """The site's own interface texts, by language."""
    warnings: tuple[str, ...] = ()

    @property
    def games(self) -> list[Game]:
        return [game for game in self.declared if game.settings.enabled]

    @property
    def sections(self) -> dict[str, dict[str, Any]]:
        """Every setting, defaults included, under the name of its table."""
        sections = {"site": self.site.model_dump(), "schedule": self.schedule.model_dump()}
        for language in self.languages:
            values = language.settings.model_dump()
            foreign = [key for key, default in language.file.thresholds if default is None]
            sections[language.section] = {key: value for key, value in values.items() if key not in foreign}
        return sections | {game.section: game.settings.model_dump() for game in self.declared}

    def game(self, game_id: str) -> Game:
        games = {game.id: game for game in self.declared}
        if game_id.lower() not in games:
            raise UserError(f'there is no game called "{game_id}".', remedy=did_you_mean(game_id, games))
        return games[game_id.lower()]

    def game_of_kind(self, kind: str, game_id: str | None) -> Game:
        """With no id, the first. A game that is switched off comes after those that are on."""
        games = [game for game in (*self.games, *self.declared) if game.kind.name == kind]
        if not games:
            raise UserError(f"this command is for a game of the kind {kind}, and this site has none.")
        if (game := games[0] if game_id is None else self.game(game_id)).kind.name != kind:
            raise UserError(
                f"{game.id} is of the kind {game.kind.name}, and this command is for the kind {kind}.",
                remedy=f"Choose from: {', '.join(dict.fromkeys(each.id for each in games))}.",
            )
        return game
