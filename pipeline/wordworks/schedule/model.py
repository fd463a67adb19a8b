"""What a schedule is, for any game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date
from random import Random
from typing import NamedTuple

from wordworks.warehouse import Warehouse

Puzzle = tuple[str, ...]
"""One puzzle's cells, in the order of its track's columns."""
ONLY_TRACK = ""


class Slot(NamedTuple):
    day: date
    track: str = ONLY_TRACK


Schedule = dict[Slot, Puzzle]


@dataclass(frozen=True)
class Vacancies:
    """What a game's planner is asked to fill."""

    slots: list[Slot]
    """The days that players will meet first come first."""
    kept: Schedule
    replaced: Schedule
    """What stood in those slots that are being refilled."""
    random: Random


@dataclass(frozen=True)
class ScheduleFormat:
    tracks: Mapping[str, tuple[str, ...]]
    """Each daily series and its columns. A game with one puzzle a day has ONLY_TRACK."""
    plan: Callable[[Warehouse, Vacancies], Schedule]
    unplayable: str
    """A query for the day, track and reason of each puzzle that cannot be played."""
    pin: Callable[[Warehouse, date, list[str]], tuple[str, Puzzle]] = lambda _, __, values: (
        ONLY_TRACK,
        tuple(values),
    )
    """Turns the values that a maintainer typed into a track and a puzzle. By default they are its cells."""

    @property
    def columns(self) -> list[str]:
        return [column for columns in self.tracks.values() for column in columns]
