"""Extends a schedule, and refills the days that became unplayable. No day that has begun ever changes."""

from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from wordworks.languages.alphabet import Alphabet
from wordworks.schedule.days import Days, Rhythm, days_between
from wordworks.schedule.file import MAX_DAYS, ScheduleFile, days_of, schedule_file, schedule_loader
from wordworks.schedule.listed import lay_out, missed_days
from wordworks.schedule.model import AnyGame, Schedule, Slot, Vacancies, unplayable
from wordworks.support.clock import last_frozen_day, now
from wordworks.support.errors import UserError
from wordworks.support.tabular import and_more

YEARS_AHEAD = 2
ENOUGH_DAYS = 365
"""A schedule with this many days left is only repaired."""
REPLACEMENTS_SHOWN = 20
ONE_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Request:
    start: date | None = None
    """The day of puzzle 1, for a schedule that is new or restarts."""
    until: date | None = None
    """A day in the past adds none."""
    unpublished: bool = False
    """Nobody has played yet, so no day is frozen."""
    restart: bool = False


@dataclass(frozen=True)
class Update:
    before: Schedule
    after: Schedule
    alphabet: Alphabet

    @property
    def replaced(self) -> list[Slot]:
        return sorted(slot for slot, puzzle in self.before.items() if self.after.get(slot) != puzzle)

    @property
    def days_added(self) -> int:
        return len(set(days_of(self.after)) - set(days_of(self.before)))

    @property
    def replacements(self) -> str:
        """A line for each of the first few replaced puzzles, each after a line break."""
        lines = (
            f"\n  {slot.day}  {' '.join(self.before[slot])} → {' '.join(self.after.get(slot, ['no puzzle']))}"
            for slot in self.replaced[:REPLACEMENTS_SHOWN]
        )
        return self.alphabet.written("".join(lines)) + and_more(len(self.replaced), REPLACEMENTS_SHOWN)


def update_schedule(scope: AnyGame, request: Request) -> Update:
    file = schedule_file(scope)
    before = file.read(new_tracks=True) if file.path.exists() and not request.restart else {}
    scope.use(schedule_loader(before))
    start = days_of(before)[0] if before else request.start or now().date()
    frozen = last_frozen_day() if before and not request.unpublished else start - ONE_DAY
    struck = {Slot(day, track) for day, track, _ in unplayable(scope) if day > frozen} if before else set()
    standing = before | served_by_wrapping(before, file.rhythm, frozen)
    pinned = file.pinned & {slot.day for slot in before.keys() - struck}
    if file.form.listed:
        entries = file.form.listed(scope)
        # While nobody has played, a word may have any day, even one before the first.
        dates = [entry.day for entry in entries if entry.day and (request.unpublished or not before)]
        first_free = min([max(start, frozen + ONE_DAY), *dates])
        after = lay_out(entries, standing, pinned, file.rhythm, first_free)
        for entry, day in missed_days(entries, after):
            if day > frozen:
                shown = file.alphabet.shown(entry.puzzle[0])
                scope.warn(
                    f"{entry.day} has begun, so {shown} comes on {day}. --unpublished would allow its day."
                )
    else:
        last = _last_day(standing, file.rhythm, request.until, start)
        after = _dealt(scope, file, standing, struck, days_between(start, last), frozen)
    if (days_of(after)[-1] - days_of(after)[0]).days >= MAX_DAYS:
        raise _too_long(days_of(after)[0], days_of(after)[-1])
    if after != before:
        file.write(after, pinned)
    return Update(before, after, file.alphabet)


def served_by_wrapping(schedule: Schedule, rhythm: Rhythm, frozen: date) -> Schedule:
    """Past its last row the site starts again from the first. Players have seen those days, so they stay."""
    if not (scheduled := days_of(schedule)):
        return {}
    days, tracks = Days.of(scheduled, rhythm), {slot.track for slot in schedule}
    return {
        Slot(day, track): schedule[Slot(scheduled[row], track)]
        for day in days_between(scheduled[-1] + ONE_DAY, frozen)
        if (row := days.row(day)) is not None
        for track in tracks
    }


def _last_day(schedule: Schedule, rhythm: Rhythm, until: date | None, start: date) -> date:
    today, last = now().date(), max((slot.day for slot in schedule), default=start - ONE_DAY)
    is_long_enough = schedule and (rhythm.stops or (last - today).days >= ENOUGH_DAYS)
    last = max(
        last, until or (last if is_long_enough else date(max(today, start).year + YEARS_AHEAD, 12, 31))
    )
    if (last - start).days >= MAX_DAYS:
        raise _too_long(start, last)
    while not schedule and not any(map(rhythm.is_on, days_between(start, last))):
        last += ONE_DAY  # a new schedule has at least one puzzle
    return last


def _too_long(first: date, last: date) -> UserError:
    return UserError(f"a schedule can span {MAX_DAYS:,} days at most, not {first} to {last}.")


def _dealt(
    scope: AnyGame,
    file: ScheduleFile,
    schedule: Schedule,
    struck: set[Slot],
    span: list[date],
    frozen: date,
) -> Schedule:
    today, scheduled = now().date(), set(days_of(schedule))
    days = {day for day in span if (day in scheduled if day <= frozen else file.rhythm.is_on(day))}
    if not days:
        raise UserError(
            "none of its days is on.", file=file.path, remedy="Add --until, or check its holidays."
        )
    kept = {slot: puzzle for slot, puzzle in schedule.items() if slot.day in days and slot not in struck}
    wanted = (Slot(day, track) for day in days for track in file.form.tracks)
    vacant = sorted((slot for slot in wanted if slot not in kept), key=lambda slot: (slot.day < today, slot))
    replaced = {slot: schedule[slot] for slot in struck}
    random = Random(f"{scope.seed} {file.path.stem} {vacant[:1]}")
    return kept | (file.form.plan(scope, Vacancies(vacant, kept, replaced, random)) if vacant else {})
