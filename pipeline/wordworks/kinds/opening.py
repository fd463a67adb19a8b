"""How a kind's own commands reach a site. The CLI gives each an Opener, as click's context object."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

import click

if TYPE_CHECKING:
    from wordworks.languages.scope import LanguageScope
    from wordworks.schedule.model import AnyGame

game_option = click.option(
    "--game", "game_id", metavar="GAME", help="The game's id, if the site has several of this kind."
)


class Opener(Protocol):
    def game(self, data: Path | None, kind: str, game_id: str | None) -> AbstractContextManager["AnyGame"]:
        """Opens the tables of one of a site's games of this kind. With no id, the first."""

    def language(
        self, data: Path | None, code: str, lengths: Sequence[int]
    ) -> AbstractContextManager["LanguageScope"]:
        """Opens a language's tables, with at least its words of these lengths. No game need use it."""
