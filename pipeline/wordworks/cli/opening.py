"""Gives the kinds' own commands their way into a site."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordworks.languages.scope import LanguageScope
    from wordworks.schedule.model import AnyGame


class SiteOpener:
    @contextmanager
    def game(self, data: Path | None, kind: str, game_id: str | None) -> Iterator["AnyGame"]:
        from wordworks.project.building.scopes import open_tables
        from wordworks.project.settings.reader import open_project
        from wordworks.support.progress import Progress

        project = open_project(data)
        game = project.game_of_kind(kind, game_id)
        with open_tables(project, Progress()) as tables:
            yield tables.of_game(game)

    @contextmanager
    def language(self, data: Path | None, code: str, lengths: Sequence[int]) -> Iterator["LanguageScope"]:
        from wordworks.project.building.scopes import open_language_tables
        from wordworks.project.settings.reader import open_language
        from wordworks.support.progress import Progress

        with open_language_tables(*open_language(data, code), lengths, Progress()) as scope:
            yield scope
