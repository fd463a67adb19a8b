"""Extends a schedule and refills the days that became unplayable. No other day ever moves."""

from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from wordworks.languages.alphabet import Alphabet
from wordworks.schedule.file import MAX_DAYS, days_of, schedule_file, schedule_loader
from wordworks.schedule.model import Schedule, Slot, Vacancies, unplayable
from wordworks.support.clock import last_frozen_day, now
from wordworks.support.errors import UserError
from wordworks.support.tabular import and_more
from wordworks.warehouse import Scope

YEARS_AHEAD = 2
REPLACEMENTS_SHOWN = 20


@dataclass(frozen=True)
class Update:
    before: Schedule
    after: Schedule
    alphabet: Alphabet

    @property
    def replaced(self) -> list[Slot]:
        return sorted(slot for slot, puzzle in self.before.items() if self.after[slot] != puzzle)

    @property
    def days_added(self) -> int:
        return len(days_of(self.after)) - len(days_of(self.before))

    @property
    def replacements(self) -> str:
        """A line for each of the first few replaced puzzles, each after a line break."""
        lines = (
            f"\n  {slot.day}  {' '.join(self.before[slot])} → {' '.join(self.after[slot])}"
            for slot in self.replaced[:REPLACEMENTS_SHOWN]
        )
        return self.alphabet.written("".join(lines)) + and_more(len(self.replaced), REPLACEMENTS_SHOWN)


def update_schedule(scope: Scope, seed: int, start: date | None = None, until: date | None = None) -> Update:
    """`start` is the day of puzzle 1, and counts only for a new schedule. An `until` in the past adds no day."""
    file = schedule_file(scope)
    frozen, today = last_frozen_day(), now().date()
    before = file.read(new_tracks=True) if file.path.exists() else {}
    if before:
        scope.use(schedule_loader(before))
    struck = [Slot(day, track) for day, track, _ in unplayable(scope)] if before else []
    replaced = {slot: before[slot] for slot in struck if slot.day > frozen}
    kept = {slot: puzzle for slot, puzzle in before.items() if slot not in replaced}
    kept |= _served_by_wrapping(before, frozen)

    days = days_of(before | kept) or [start or today]
    last = max(days[-1], until or date(today.year + YEARS_AHEAD, 12, 31))
    if (last - days[0]).days >= MAX_DAYS:
        cause = f"a schedule can span {MAX_DAYS:,} days at most, not {days[0]} to {last}."
        raise UserError(cause, file=file.path)
    wanted = [Slot(day, track) for day in _days_between(days[0], last) for track in file.form.tracks]
    vacant = sorted((slot for slot in wanted if slot not in kept), key=lambda slot: (slot.day < today, slot))
    random = Random(f"{seed} {file.path.stem} {vacant[:1]}")
    after = kept | (file.form.plan(scope, Vacancies(vacant, kept, replaced, random)) if vacant else {})
    if after != before:
        file.write(after)
    return Update(before, after, file.alphabet)


def _days_between(first: date, last: date) -> list[date]:
    return [first + timedelta(days=offset) for offset in range((last - first).days + 1)]


def _served_by_wrapping(schedule: Schedule, frozen: date) -> Schedule:
    """Past its last row the site starts again from the first. Players have seen those days, so they stay."""
    days = days_of(schedule)
    if not days:
        return {}
    return {
        Slot(day, track): schedule[Slot(days[(day - days[0]).days % len(days)], track)]
        for day in _days_between(days[-1] + timedelta(days=1), frozen)
        for track in {slot.track for slot in schedule if slot.day == days[0]}
    }
