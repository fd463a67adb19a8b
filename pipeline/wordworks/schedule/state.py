"""A game's days as its folder has them: the schedule, the record and any list. None of it depends on today's date."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import TypeVar

from wordworks.reading.own_words import Entry
from wordworks.schedule.days import ONE_DAY, Days, Rhythm, days_between
from wordworks.schedule.file import days_of, schedule_file
from wordworks.schedule.model import AnyGame, Schedule, Slot
from wordworks.schedule.record import Record, Recorded, read_record, record_name

T = TypeVar("T")


@dataclass(frozen=True)
class State:
    schedule: Schedule
    stored: Record | None
    rhythm: Rhythm
    entries: list[Entry]
    """The game's own words, in the order in which they are to be played."""
    follows_list: bool
    pinned: set[date]
    spellings: dict[date, str]
    """Each day's word as the schedule has it written, in a game that follows its list."""

    @cached_property
    def record(self) -> Record:
        """A schedule that has no record yet is taken at its word."""
        if self.stored is not None:
            return self.stored
        waiting: dict[str, list[Entry]] = defaultdict(list)
        for entry in self.entries:
            waiting[entry.word].append(entry)
        record, last = {}, dict[str, Recorded]()
        for slot, puzzle in sorted(self.schedule.items()):
            if waiting[puzzle[0]]:
                last[puzzle[0]] = record[slot] = Recorded.of(waiting[puzzle[0]].pop(0))
            else:
                record[slot] = last.get(
                    puzzle[0], Recorded(puzzle, self.spellings.get(slot.day, ""))
                ).unlisted
        return record

    def played(self, begun: date) -> Record:
        """What players have had, up to and including this day."""
        wrapped = {
            slot: each.unlisted for slot, each in served_by_wrapping(self.record, self.rhythm, begun).items()
        }
        return {slot: each for slot, each in self.record.items() if slot.day <= begun} | wrapped

    def changed_since_played(self, begun: date) -> list[date]:
        """The days that have begun, and for which the schedule no longer has what the record does."""
        tracks = {slot.track for slot in self.record} & {slot.track for slot in self.schedule}
        played = {slot: each.puzzle for slot, each in self.played(begun).items()}
        served = self.schedule | served_by_wrapping(self.schedule, self.rhythm, begun)
        slots = (slot for slot in played | served if slot.day <= begun and slot.track in tracks)
        return sorted({slot.day for slot in slots if played.get(slot) != served.get(slot)})

    def emptied(self) -> "State":
        return replace(self, schedule={}, stored=None, pinned=set(), spellings={})


def read_state(scope: AnyGame) -> State:
    """The schedule may be missing, or lack a new track."""
    file = schedule_file(scope)
    stored, has_file = read_record(scope.own_file(record_name(scope.id)), scope.alphabet), file.path.exists()
    return State(
        schedule=file.read(new_tracks=True) if has_file else {},
        stored=stored and {slot: each for slot, each in stored.items() if slot.track in file.form.tracks},
        rhythm=file.rhythm,
        entries=file.form.entries(scope),
        follows_list=file.form.follows_list,
        pinned=file.pinned if has_file else set(),
        spellings=file.spellings if has_file else {},
    )


def served_by_wrapping(schedule: Mapping[Slot, T], rhythm: Rhythm, begun: date) -> dict[Slot, T]:
    """Past its last row the site starts again from the first. Players have seen those days, so they stay."""
    if not (scheduled := days_of(schedule)) or scheduled[-1] >= begun:
        return {}
    days, tracks = Days.of(scheduled, rhythm), {slot.track for slot in schedule}
    return {
        Slot(day, track): schedule[Slot(scheduled[row], track)]
        for day in days_between(scheduled[-1] + ONE_DAY, begun)
        if (row := days.row(day)) is not None
        for track in tracks
    }
