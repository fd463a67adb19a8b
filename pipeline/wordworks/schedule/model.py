"""What a schedule is, for any game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date
from random import Random
from typing import NamedTuple

from wordworks.languages.language import alphabet_of
from wordworks.warehouse import Scope

Puzzle = tuple[str, ...]
"""One puzzle's cells, in the order of its track's columns."""
ONLY_TRACK = ""


class Slot(NamedTuple):
    """The place of one puzzle: a day, in a track."""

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


class Listed(NamedTuple):
    """An entry of a maintainer's own list."""

    puzzle: Puzzle
    day: date | None


def _as_typed(_scope: Scope, _day: date, values: list[str]) -> tuple[str, Puzzle]:
    return ONLY_TRACK, tuple(values)


@dataclass(frozen=True)
class ScheduleFormat:
    tracks: Mapping[str, tuple[str, ...]]
    """Each track and its columns. A track is one daily series, such as Wordle's five-letter words."""
    plan: Callable[[Scope, Vacancies], Schedule] = field(repr=False)
    pin: Callable[[Scope, date, list[str]], tuple[str, Puzzle]] = field(default=_as_typed, repr=False)
    """Turns the values that a maintainer typed into a track and a puzzle. By default they are its cells."""
    listed: Callable[[Scope], list[Listed]] | None = field(default=None, repr=False)
    """For a game that plays each entry of a list once, in its only track. It is then not planned."""

    @property
    def columns(self) -> list[str]:
        return [column for columns in self.tracks.values() for column in columns]


def unplayable(scope: Scope) -> list[tuple[date, str, str]]:
    """The day, track and reason of each of a game's puzzles that cannot be played."""
    rows = scope.rows(
        "from stage.puzzles select day, track, withdrawn where withdrawn is not null order by all"
    )
    return [(day, track, alphabet_of(scope).written(reason)) for day, track, reason in rows]
