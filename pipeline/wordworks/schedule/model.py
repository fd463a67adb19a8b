"""What a schedule is, for any game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from wordworks.languages.scope import LanguageScope, WordScope
from wordworks.reading.own_words import Entry
from wordworks.schedule.settings import DaySettings
from wordworks.warehouse import Value
from wordworks.warehouse.jobs import Code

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


Settings = TypeVar("Settings", bound=DaySettings)


class GameScope(WordScope, Generic[Settings]):
    """A game's tables, and what its steps may read."""

    words: LanguageScope
    """Its language's tables. A step that is cached there serves every game of that language."""
    id = Value[str]()
    schema = Value[Code]()
    seed = Value[int]()
    has_maker = Value[bool]()
    timezone = Value[str | None]()
    published_until = Value[date]()
    """No file of the site may tell of a later day."""
    settings: Value[Settings] = Value()
    schedule: Value["ScheduleFormat"] = Value()
    texts = Value[dict[str, Any]]()


AnyGame = GameScope[Any]


def _as_typed(_scope: AnyGame, _day: date, values: list[str]) -> tuple[str, Puzzle]:
    return ONLY_TRACK, tuple(values)


@dataclass(frozen=True)
class ScheduleFormat:
    tracks: Mapping[str, tuple[str, ...]]
    """Each track and its columns. A track is one daily series, such as Wordle's five-letter words."""
    plan: Callable[[AnyGame, Vacancies], Schedule] = field(repr=False)
    pin: Callable[[AnyGame, date, list[str]], tuple[str, Puzzle]] = field(default=_as_typed, repr=False)
    """Turns the values that a maintainer typed into a track and a puzzle. By default they are its cells."""
    entries: Callable[[AnyGame], list[Entry]] = field(default=lambda _: [], repr=False)
    """The game's own words, in the order in which they are to be played."""
    follows_list: bool = False
    """It plays each entry once, in its only track, and is then not planned."""

    @property
    def columns(self) -> list[str]:
        return [column for columns in self.tracks.values() for column in columns]


def unplayable(scope: AnyGame, why: str = "coalesce(withdrawn, unfit)") -> list[tuple[date, str, str]]:
    """The day, track and reason of each puzzle that would not be dealt.

    One that is only `unfit`, such as a name, is replaced on a day to come, but stays on a day that has begun.
    """
    rows = scope.rows(
        f"from stage.puzzles select day, track, {why} as reason where reason is not null order by all"
    )
    return [(day, track, scope.alphabet.written(reason)) for day, track, reason in rows]
