"""A schedule's days and its unplayable ones: all that the pages and the build's check need."""

from collections.abc import Iterator
from datetime import date, timedelta
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from wordworks.schedule.days import EVERY_DAY, Days, Rhythm, days_between
from wordworks.schedule.file import RUN_UPDATE, days_of, schedule_file
from wordworks.schedule.listed import lay_out
from wordworks.schedule.model import AnyGame, Listed, Slot, unplayable
from wordworks.schedule.update import served_by_wrapping
from wordworks.site import shapes
from wordworks.support.clock import last_frozen_day
from wordworks.support.errors import UserError
from wordworks.support.plurals import counted
from wordworks.support.tabular import and_more

WARNING_DAYS = 90
DAYS_SHOWN = 10
START_AGAIN = (
    "\nIf the site is not published yet, `wordworks schedule update --restart` deals every day again."
)


class Calendar(BaseModel):
    puzzles: dict[date, dict[str, tuple[str, ...]]]
    """Each day's cells, by track."""
    unplayable: list[tuple[date, str, str]]
    """Day, track and reason."""
    rhythm: Rhythm
    listed: list[Listed] | None
    """For a schedule that follows a list."""
    pinned: list[date]

    @cached_property
    def days(self) -> Days:
        return Days.of(list(self.puzzles), self.rhythm)

    @cached_property
    def plain_puzzles(self) -> dict[str, Any]:
        return dict(self.model_dump(mode="json", include={"puzzles"})["puzzles"])

    @property
    def summary(self) -> list[str]:
        """For the end of the build, if it is no ordinary daily schedule."""
        span = f"{counted(len(self.puzzles), 'puzzle')} from {min(self.puzzles)} to {max(self.puzzles)}"
        is_unusual = self.listed is not None or self.rhythm != Rhythm()
        return [f"{span}, and then it {'stops' if self.rhythm.stops else 'repeats'}"] if is_unusual else []

    def for_page(self, tracks: list[str]) -> shapes.Calendar:
        days = self.days
        withdrawn = {
            track: [days.count(day) for day, its_track, _ in self.unplayable if its_track == track]
            for track in tracks
        }
        calendar = shapes.Calendar(first=days.first.isoformat(), length=days.length, withdrawn=withdrawn)
        if days.pattern != EVERY_DAY:
            calendar["pattern"] = days.pattern
        if days.stops:
            calendar["stops"] = True
        return calendar

    def check(self, path: Path) -> list[str]:
        """Refuses unplayable days that can still be changed, and returns warnings about the rest."""
        frozen, first, last = last_frozen_day(), min(self.puzzles), max(self.puzzles)
        from_the_start = START_AGAIN if self.unplayable and self.unplayable[0][0] == first else ""
        future = [(day, reason) for day, _, reason in self.unplayable if day > frozen]
        if future := sorted([*future, *self._against_the_rhythm(frozen)]):
            raise UserError(
                f"these days cannot be played:{_listed(future)}",
                file=path,
                remedy=f"{RUN_UPDATE} to give them other puzzles.{from_the_start}",
            )
        warnings = []
        if self.unplayable:
            withdrawn = _listed([(day, reason) for day, _, reason in self.unplayable])
            warnings.append(
                f"{path}: these days have begun, so they are withdrawn:{withdrawn}{from_the_start}"
            )
        if self.listed is not None:
            warnings += [f"{path}: {remark}" for remark in self._against_the_list(self.listed, frozen)]
        elif (last - frozen).days < WARNING_DAYS and not self.rhythm.stops:
            warnings.append(f"{path}: after {last} the puzzles repeat. {RUN_UPDATE} to add more.")
        return warnings

    def changes_since(self, earlier: dict[str, Any], path: Path) -> list[str]:
        """A warning if a day that has begun is not as it was in `earlier`, an older build's `plain_puzzles`."""
        now, last = self.plain_puzzles, min(str(last_frozen_day()), max(earlier, default=""))

        def shown(tracks: dict[str, list[str]], other: dict[str, list[str]]) -> str:
            cells = (" ".join(cells) for track, cells in tracks.items() if other.get(track) != cells)
            return ", ".join(cells) or "no puzzle"

        changed = [
            (date.fromisoformat(day), f"{shown(old, new)} → {shown(new, old)}")
            for day in sorted(earlier.keys() | now.keys())
            for old, new in [(earlier.get(day, {}), now.get(day, {}))]
            if day <= last
            and (not old or not new or any(new.get(track, old[track]) != old[track] for track in old))
        ]
        advice = "Players may have played the old puzzles. If the site is published, put them back."
        return [
            f"{path}: these days have begun, and differ from the last build's:{_listed(changed)}\n{advice}"
        ] * bool(changed)

    def _against_the_rhythm(self, frozen: date) -> Iterator[tuple[date, str]]:
        if self.listed is None and self.rhythm.has_days_off:
            for day in days_between(max(min(self.puzzles), frozen + timedelta(days=1)), max(self.puzzles)):
                if self.rhythm.is_on(day) != (day in self.puzzles):
                    yield day, "it is a day off" if day in self.puzzles else "it has no row"

    def _against_the_list(self, entries: list[Listed], frozen: date) -> Iterator[str]:
        schedule = {Slot(day): tracks[""] for day, tracks in self.puzzles.items()}
        schedule |= served_by_wrapping(schedule, self.rhythm, frozen)
        first_free = max(min(self.puzzles), frozen + timedelta(days=1))
        wanted = lay_out(entries, schedule, self.pinned, self.rhythm, first_free)
        if differing := [slot.day for slot in wanted | schedule if wanted.get(slot) != schedule.get(slot)]:
            yield (
                f"from {min(differing)} on, it does not follow the game's words and days. "
                f"{RUN_UPDATE} to bring it into line."
            )


def read_calendar(scope: AnyGame) -> Calendar:
    file = schedule_file(scope)
    schedule = file.read()
    return Calendar(
        puzzles={
            day: {track: schedule[Slot(day, track)] for track in file.form.tracks}
            for day in days_of(schedule)
        },
        unplayable=unplayable(scope),
        rhythm=file.rhythm,
        listed=file.form.listed and file.form.listed(scope),
        pinned=sorted(file.pinned),
    )


def _listed(entries: list[tuple[date, str]]) -> str:
    lines = "".join(f"\n  {day}: {reason}" for day, reason in entries[:DAYS_SHOWN])
    return lines + and_more(len(entries), DAYS_SHOWN)
