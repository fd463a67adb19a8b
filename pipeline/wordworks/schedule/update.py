"""Extends a schedule and refills the days that became unplayable. No other day ever moves."""

from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from wordworks.clock import last_frozen_day, now
from wordworks.errors import UserError
from wordworks.schedule.file import days_of, read_schedule, schedule_path, write_schedule
from wordworks.schedule.model import Schedule, ScheduleFormat, Slot, Vacancies
from wordworks.warehouse import Warehouse

YEARS_AHEAD = 2
MAX_DAYS = 10_000


@dataclass(frozen=True)
class Update:
    before: Schedule
    after: Schedule

    @property
    def replaced(self) -> list[Slot]:
        return sorted(slot for slot, puzzle in self.before.items() if self.after[slot] != puzzle)

    @property
    def days_added(self) -> int:
        return len(days_of(self.after)) - len(days_of(self.before))


def update_schedule(
    warehouse: Warehouse,
    game: str,
    form: ScheduleFormat,
    start: date | None = None,
    until: date | None = None,
) -> Update:
    """`start` is the day of puzzle 1, and counts only for a new schedule."""
    path = schedule_path(warehouse.project, game)
    frozen, today = last_frozen_day(), now().date()
    before = read_schedule(path, form) if path.exists() else {}
    unplayable = {Slot(day, track) for day, track, _ in warehouse.rows(form.unplayable)} if before else set()
    replaced = {slot: before[slot] for slot in sorted(unplayable) if slot.day > frozen}
    kept = {slot: puzzle for slot, puzzle in before.items() if slot not in replaced}
    kept |= _served_by_wrapping(before, frozen)

    days = days_of(before | kept) or [start or today]
    last = max(days[-1], until or date(today.year + YEARS_AHEAD, 12, 31))
    if (last - days[0]).days > MAX_DAYS:
        raise UserError(f"a schedule can span {MAX_DAYS:,} days at most, not {days[0]} to {last}.", file=path)
    wanted = [Slot(day, track) for day in _days_between(days[0], last) for track in form.tracks]
    vacant = sorted((slot for slot in wanted if slot not in kept), key=lambda slot: (slot.day < today, slot))
    random = Random(f"{warehouse.project.config.schedule.seed} {game} {vacant[:1]}")
    after = kept | (form.plan(warehouse, Vacancies(vacant, kept, replaced, random)) if vacant else {})
    if after != before:
        write_schedule(path, form, after)
    return Update(before, after)


def _days_between(first: date, last: date) -> list[date]:
    return [first + timedelta(days=offset) for offset in range((last - first).days + 1)]


def _served_by_wrapping(schedule: Schedule, frozen: date) -> Schedule:
    """Past its last row the site wraps round. Players have met those puzzles, so they stay."""
    days = days_of(schedule)
    if not days:
        return {}
    return {
        Slot(day, track): schedule[Slot(days[(day - days[0]).days % len(days)], track)]
        for day in _days_between(days[-1] + timedelta(days=1), frozen)
        for track in {slot.track for slot in schedule if slot.day == days[0]}
    }
