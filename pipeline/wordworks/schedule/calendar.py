"""A schedule's days as the pages need them, and the build's check of them against today's date."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from pathlib import Path

from wordworks.languages.alphabet import Alphabet
from wordworks.schedule.days import EVERY_DAY, ONE_DAY, Days, Rhythm, days_between
from wordworks.schedule.file import RUN_UPDATE, days_of, schedule_file
from wordworks.schedule.listed import Layout, lay_out, with_texts
from wordworks.schedule.model import AnyGame, unplayable
from wordworks.schedule.ramp import Hardness, ramp_of, ramped
from wordworks.schedule.state import State, read_state
from wordworks.schedule.update import standing_days
from wordworks.site import shapes
from wordworks.support.errors import UserError
from wordworks.support.plurals import counted
from wordworks.support.tabular import and_more

WARNING_DAYS = 90
DAYS_SHOWN = 10
START_AGAIN = (
    "\nIf nobody has played yet, `wordworks schedule update --restart --unpublished` deals every day again."
)


@dataclass(frozen=True)
class Calendar:
    state: State
    unplayable: list[tuple[date, str, str]]
    """Day, track and reason."""
    withdrawn: list[tuple[date, str, str]]
    """Those of them that cannot be played even on a day that has begun."""
    hardness: Hardness | None
    """If its weeks must rise."""

    @cached_property
    def scheduled(self) -> list[date]:
        return days_of(self.state.schedule)

    @cached_property
    def days(self) -> Days:
        return Days.of(self.scheduled, self.state.rhythm)

    @property
    def summary(self) -> list[str]:
        """For the end of the build, if it is no ordinary daily schedule."""
        days, rhythm = self.scheduled, self.state.rhythm
        span = f"{counted(len(days), 'puzzle')} from {days[0]} to {days[-1]}"
        is_unusual = self.state.follows_list or rhythm != Rhythm()
        return [f"{span}, and then it {'stops' if rhythm.stops else 'repeats'}"] if is_unusual else []

    def for_page(self, tracks: list[str], published_until: date) -> shapes.Calendar:
        days = self.days
        withdrawn = {
            track: [
                days.count(day)
                for day, its_track, _ in self.withdrawn
                if its_track == track and day <= published_until
            ]
            for track in tracks
        }
        calendar = shapes.Calendar(first=days.first.isoformat(), length=days.length, withdrawn=withdrawn)
        if days.pattern != EVERY_DAY:
            calendar["pattern"] = days.pattern
        if days.stops:
            calendar["stops"] = True
        if published_until < self.scheduled[-1]:
            calendar["until"] = published_until.isoformat()
        return calendar

    def check(self, path: Path, begun: date, alphabet: Alphabet) -> list[str]:
        """Refuses a changed past and a schedule that is out of date, and returns warnings about the rest."""
        state, first, last = self.state, self.scheduled[0], self.scheduled[-1]
        self._refuse_a_changed_past(path, begun, alphabet)
        from_the_start = START_AGAIN if self.unplayable and self.unplayable[0][0] == first else ""
        future = [(day, reason) for day, _, reason in self.unplayable if day > begun]
        if future := sorted([*future, *self._against_the_rhythm(begun)]):
            remedy = f"{RUN_UPDATE} to give them other puzzles.{from_the_start}"
            raise UserError(f"these days cannot be played:{_listed(future)}", file=path, remedy=remedy)
        self._refuse_if_stale(path, begun)
        warnings = []
        if state.stored is None:
            warnings.append(
                f"{path} has no record, so nothing guards the days that were played. Run `wordworks upgrade`."
            )
        if self.withdrawn:
            withdrawn = _listed([(day, reason) for day, _, reason in self.withdrawn])
            warnings.append(
                f"{path}: these days have begun, so they are withdrawn:{withdrawn}{from_the_start}"
            )
        if not state.follows_list and (last - begun).days < WARNING_DAYS and not state.rhythm.stops:
            warnings.append(f"{path}: after {last} the puzzles repeat. {RUN_UPDATE} to add more.")
        return warnings

    def _refuse_a_changed_past(self, path: Path, begun: date, alphabet: Alphabet) -> None:
        if not (changed := self.state.changed_since_played(begun)):
            return
        played, schedule = self.state.played(begun), self.state.schedule

        def change(day: date) -> str:
            slots = sorted(slot for slot in played | schedule if slot.day == day)
            sides = [(played[x].puzzle if x in played else (), schedule.get(x, ())) for x in slots]
            was, now = (" ".join(" ".join(each[at]) for each in sides if each[0] != each[1]) for at in (0, 1))
            return alphabet.written(f"{was.strip() or 'no puzzle'} → {now.strip() or 'no puzzle'}")

        raise UserError(
            "these days have begun, and were changed or removed:"
            + _listed([(day, change(day)) for day in changed[:DAYS_SHOWN]], len(changed)),
            file=path,
            remedy=f"{RUN_UPDATE} to put them back. If nobody has played yet, add --unpublished to keep your change.",
        )

    def _refuse_if_stale(self, path: Path, begun: date) -> None:
        state = self.state
        if state.follows_list:
            wanted = lay_out(state, begun, self.scheduled[0])
        else:
            wanted = Layout(with_texts(standing_days(state, begun), state.entries, begun))
            if self.hardness:
                wanted.record = ramped(wanted.record, self.hardness, begun)
        recorded = state.record | state.played(begun)
        # A row's place in the list is no part of the site.
        differing = {
            slot.day
            for slot, each in (recorded | wanted.record).items()
            if slot not in recorded or slot not in wanted.record or each.unlisted != recorded[slot].unlisted
        } | {slot.day for slot in state.record if slot not in state.schedule}
        if differing:
            raise UserError(
                f"from {min(differing)} on, it or its record is out of date."
                + "".join(f"\n  {x}" for x in wanted.edits),
                file=path,
                remedy=f"{RUN_UPDATE}, and commit what it changes.",
            )

    def _against_the_rhythm(self, begun: date) -> Iterator[tuple[date, str]]:
        rhythm, scheduled = self.state.rhythm, set(self.scheduled)
        for day in (
            ()
            if self.state.follows_list
            else days_between(max(min(scheduled), begun + ONE_DAY), max(scheduled))
        ):
            if rhythm.is_on(day) != (day in scheduled):
                yield day, "it is a day off" if day in scheduled else "it has no row"


def read_calendar(scope: AnyGame) -> Calendar:
    schedule_file(scope).read()  # it must be there, and have every track
    return Calendar(read_state(scope), unplayable(scope), unplayable(scope, "withdrawn"), ramp_of(scope))


def _listed(entries: list[tuple[date, str]], total: int | None = None) -> str:
    lines = "".join(f"\n  {day}: {reason}" for day, reason in entries[:DAYS_SHOWN])
    return lines + and_more(total or len(entries), DAYS_SHOWN)
