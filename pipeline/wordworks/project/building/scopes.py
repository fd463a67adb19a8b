"""Opens a project's tables: a scope for each language and game, and one for the site as a whole."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property

from wordworks.languages import lexicons, lists, recipe
from wordworks.languages.language import Language
from wordworks.languages.scope import LanguageScope
from wordworks.project.building.provenance import SiteScope
from wordworks.project.project import Game, Project
from wordworks.reading.fields import Group
from wordworks.reading.layers import Layers
from wordworks.schedule.file import schedule_loader
from wordworks.schedule.model import AnyGame
from wordworks.schedule.ramp import hardness
from wordworks.schedule.record import read_record, record_name
from wordworks.site.own_texts import overridden
from wordworks.site.texts import load_texts
from wordworks.sources.packages import Packages
from wordworks.support.clock import today
from wordworks.support.locations import SQL
from wordworks.support.progress import Progress
from wordworks.warehouse import Warehouse
from wordworks.warehouse.jobs import Code

LANGUAGE_LOADERS = (*lexicons.LOADERS, *lists.LOADERS, *recipe.LOADERS)


@dataclass
class _Wants(Group):
    games: Sequence[Game]
    layers: Layers
    further_lengths: Sequence[int] = ()

    @property
    def featured(self) -> list[str]:
        return [word for game in self.games if game.schema == "main" for word in game.settings.featured_words]

    @cached_property
    def lengths(self) -> list[int]:
        each = (game.settings.word_lengths(self.layers, game.language.alphabet) for game in self.games)
        return sorted({*self.further_lengths, *self._recorded_lengths()}.union(*each))

    def _recorded_lengths(self) -> Iterator[int]:
        """A word that has left its list still needs a dictionary on its day."""
        for game in (game for game in self.games if game.settings.files):
            record = read_record(self.layers.site / record_name(game.id), game.language.alphabet) or {}
            yield from (len(each.puzzle[0]) for each in record.values())


class Scopes:
    def __init__(self, project: Project, warehouse: Warehouse) -> None:
        self.project, self.warehouse = project, warehouse
        self._languages: dict[str, LanguageScope] = {}
        self._games: dict[str, AnyGame] = {}

    def of_language(self, language: Language) -> LanguageScope:
        if language.code not in self._languages:
            games = [game for game in self.project.declared if game.language.code == language.code]
            self._languages[language.code] = _language_scope(
                self.warehouse, language, _Wants(games, self.project.layers)
            )
        return self._languages[language.code]

    def of_game(self, game: Game) -> AnyGame:
        if game.id not in self._games:
            project, words = self.project, self.of_language(game.language)
            own = SQL / "kinds" / game.kind.name
            folders, loaders = (
                [SQL / "games", own, own / game.language.code],
                [*game.kind.loaders, schedule_loader(), hardness],
            )
            scope = self._games[game.id] = AnyGame(self.warehouse, game.scope_name, folders, loaders, words)
            scope.words, scope.language, scope.seed = words, game.language, project.schedule.seed
            scope.id, scope.schema, scope.settings = game.id, Code(game.schema), game.settings
            scope.schedule, scope.timezone = game.kind.schedule(game.settings), project.site.timezone
            ahead = game.settings.publish_days
            scope.published_until = (
                date.max if ahead is None else today(scope.timezone) + timedelta(days=ahead)
            )
            scope.has_maker = project.site.maker
            own_texts = [
                project.language_texts.get(game.language.code, {}),
                project.site.texts,
                game.settings.texts,
            ]
            scope.texts = overridden(load_texts(game.language.texts, game.kind.name), own_texts)
        return self._games[game.id]

    def of_site(self) -> SiteScope:
        """Its jobs read the other scopes' tables."""
        for game in self.project.games:
            self.of_game(game)
        return SiteScope(self.warehouse, self.project)


@contextmanager
def open_tables(project: Project, progress: Progress, packages: Packages | None = None) -> Iterator[Scopes]:
    with Warehouse(project.layers, packages or Packages(progress), progress) as warehouse:
        yield Scopes(project, warehouse)


@contextmanager
def open_language_tables(
    language: Language, layers: Layers, lengths: Sequence[int], progress: Progress
) -> Iterator[LanguageScope]:
    with Warehouse(layers, Packages(progress), progress) as warehouse:
        yield _language_scope(warehouse, language, _Wants([], layers, lengths))


def _language_scope(warehouse: Warehouse, language: Language, games: _Wants) -> LanguageScope:
    scope = LanguageScope(warehouse, language.schema, language.sql_folders, LANGUAGE_LOADERS)
    scope.language, scope.games = language, games
    return scope
