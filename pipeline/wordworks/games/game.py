"""What the pipeline asks of a game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from wordworks.config import GameSettings
from wordworks.schedule.model import ONLY_TRACK, ScheduleFormat
from wordworks.warehouse import Loader, Warehouse


class Export(BaseModel):
    files: dict[str, Any]
    """JSON files by name. Two games that export the same name and content share one download."""
    summary: list[str]
    """Lines for the end of the build."""
    facts: dict[str, Any] = {}
    """Values for the page's template and script."""
    tracks: list[str] = [ONLY_TRACK]
    """The schedule's tracks that the site offers."""


@dataclass(frozen=True)
class Game:
    name: str
    """Its section in the settings, its schedule, its folder in site_template/games and its address."""
    language: str
    settings: type[GameSettings]
    tables: tuple[str, ...]
    schedule: ScheduleFormat
    export: Callable[[Warehouse], Export]
    loaders: tuple[Loader, ...] = ()
    """One may raise UnavailableError, and the site is then built without this game."""
