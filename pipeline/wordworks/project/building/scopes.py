"""Opens a project's tables: a scope for each language and game, and one for the site as a whole."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from wordworks.languages import lexicons, lists, recipe, wordnet
from wordworks.languages.language import Language
from wordworks.project.building import provenance
from wordworks.project.project import Game, Project
from wordworks.reading.layers import Layers
from wordworks.schedule.file import schedule_loader
from wordworks.sources.packages import Packages
from wordworks.support.locations import SQL
from wordworks.support.progress import Progress
from wordworks.warehouse import Scope, Warehouse
from wordworks.warehouse.jobs import Code

LANGUAGE_LOADERS = (*lexicons.LOADERS, *wordnet.LOADERS, *lists.LOADERS, *recipe.LOADERS)


@dataclass
class _Played:
    """What a language's tables need to know of its games."""

    games: Sequence[Game]
    layers: Layers
    further_lengths: Sequence[int] = ()

    @property
    def featured(self) -> list[str]:
        return [word for game in self.games if game.schema == "main" for word in game.settings.featured_words]

    @cached_property
    def lengths(self) -> list[int]:
        each = (game.settings.word_lengths(self.layers, game.language.alphabet) for game in self.games)
        return sorted(set(self.further_lengths).union(*each))


class Tables:
    def __init__(self, project: Project, warehouse: Warehouse) -> None:
        self.project = project
        self.warehouse = warehouse
        self._scopes: dict[str, Scope] = {}

    def of_language(self, language: Language) -> Scope:
        if language.schema not in self._scopes:
            games = [game for game in self.project.declared if game.language.code == language.code]
            played = _Played(games, self.project.layers)
            self._scopes[language.schema] = _language_scope(self.warehouse, language, played)
        return self._scopes[language.schema]

    def of_game(self, game: Game) -> Scope:
        if game.scope_name not in self._scopes:
            values = {
                "game": game.id,
                "seed": self.project.schedule.seed,
                "settings": game.settings,
                "own_texts": [
                    self.project.language_texts.get(game.language.code, {}),
                    self.project.site.texts,
                    game.settings.texts,
                ],
                "schedule": game.kind.schedule(game.settings),
                "schema": Code(game.schema),
            }
            folders, loaders = [SQL / "kinds" / game.kind.name], [*game.kind.loaders, schedule_loader()]
            parent = self.of_language(game.language)
            scope = Scope(self.warehouse, game.scope_name, folders, loaders, values, parent, game.schema)
            self._scopes[game.scope_name] = scope
        return self._scopes[game.scope_name]

    def of_site(self) -> Scope:
        games = self.project.games
        values: dict[str, Any] = {
            "language_scopes": [
                (each.code, Code(self.of_language(each).name)) for each in self.project.languages
            ],
            "game_scopes": [
                (each.id, Code(self.of_game(each).name), each.language.alphabet.stand_ins) for each in games
            ],
            **provenance.rows(self.project, self.warehouse.packages),
        }
        return Scope(self.warehouse, "site", [SQL / "shared"], provenance.LOADERS, values, schema="main")


@contextmanager
def open_tables(project: Project, progress: Progress, packages: Packages | None = None) -> Iterator[Tables]:
    with Warehouse(project.layers, packages or Packages(progress), progress) as warehouse:
        yield Tables(project, warehouse)


@contextmanager
def open_language_tables(
    language: Language, layers: Layers, lengths: Sequence[int], progress: Progress
) -> Iterator[Scope]:
    with Warehouse(layers, Packages(progress), progress) as warehouse:
        yield _language_scope(warehouse, language, _Played([], layers, lengths))


def _language_scope(warehouse: Warehouse, language: Language, games: _Played) -> Scope:
    values = {"language": language, "settings": language.settings, "games": games}
    return Scope(warehouse, language.schema, language.sql_folders, LANGUAGE_LOADERS, values)
