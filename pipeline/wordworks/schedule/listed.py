"""Lays a maintainer's own list of puzzles out on the days that are still to come."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from datetime import date, timedelta
from itertools import count

from wordworks.schedule.days import Rhythm
from wordworks.schedule.model import Listed, Schedule, Slot


def lay_out(
    entries: Sequence[Listed], schedule: Schedule, pinned: Collection[date], rhythm: Rhythm, first_free: date
) -> Schedule:
    """Days before `first_free` stay. Then come the entries that have a day, the pinned days, and the rest in order."""
    dated = {Slot(entry.day): entry.puzzle for entry in entries if entry.day and entry.day >= first_free}
    kept = {
        slot: puzzle
        for slot, puzzle in schedule.items()
        if slot.day < first_free or (slot.day in pinned and slot not in dated)
    }
    placed, result = Counter(kept.values()), kept | dated
    free = (day for day in _days_from(first_free) if rhythm.is_on(day) and Slot(day) not in result)
    for entry in entries:
        if not entry.day or entry.day < first_free:
            if placed[entry.puzzle]:
                placed[entry.puzzle] -= 1
            else:
                result[Slot(next(free))] = entry.puzzle
    return result


def missed_days(entries: Sequence[Listed], schedule: Schedule) -> Iterator[tuple[Listed, date]]:
    """The entries that came too late for their own day, each with the day that it got."""
    days = {puzzle: slot.day for slot, puzzle in sorted(schedule.items())}
    for entry in entries:
        if entry.day and schedule.get(Slot(entry.day)) != entry.puzzle:
            yield entry, days[entry.puzzle]


def _days_from(first: date) -> Iterator[date]:
    return (first + timedelta(days=offset) for offset in count())
