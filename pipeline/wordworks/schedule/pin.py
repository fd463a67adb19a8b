"""Changes chosen days by hand. No other day changes."""

from datetime import date

from wordworks.schedule.file import ScheduleFile, days_of, schedule_file, schedule_loader
from wordworks.schedule.model import AnyGame, Schedule, Slot, unplayable
from wordworks.support.clock import last_frozen_day
from wordworks.support.errors import UserError


def pin_puzzle(scope: AnyGame, day: date, values: list[str], *, unpublished: bool = False) -> list[date]:
    """Returns the other days that have the same puzzle."""
    file = schedule_file(scope)
    form, schedule = file.form, file.read()
    _check_can_change(file, schedule, day, unpublished=unpublished)
    track, puzzle = form.pin(scope, day, [file.tidy(value) for value in values])
    if len(puzzle) != len(form.tracks[track]):
        raise UserError(
            f"{file.path.stem} takes these values, in this order: {' '.join(form.tracks[track])}."
        )
    order = f"The order is: {' '.join(form.tracks[track])}. " * (len(values) > 1)
    _change(scope, file, schedule, {Slot(day, track): puzzle}, order)
    return sorted(slot.day for slot, other in schedule.items() if other == puzzle and slot.day != day)


def swap_days(
    scope: AnyGame, first: date, second: date, *, unpublished: bool = False
) -> dict[date, list[str]]:
    """Returns the cells that each day now has."""
    file = schedule_file(scope)
    schedule = file.read()
    if first == second:
        raise UserError(f"both days are {first}.", remedy="Give two days.")
    for day in (first, second):
        _check_can_change(file, schedule, day, unpublished=unpublished)
    changes = {
        Slot(day, track): schedule[Slot(other, track)]
        for day, other in ((first, second), (second, first))
        for track in file.form.tracks
    }
    _change(scope, file, schedule, changes)
    return {day: file.cells(changes, day) for day in (first, second)}


def _check_can_change(file: ScheduleFile, schedule: Schedule, day: date, *, unpublished: bool) -> None:
    days = days_of(schedule)
    if day <= last_frozen_day() and not unpublished:
        raise UserError(
            f"{day} has already begun somewhere on Earth, so its puzzle can no longer change.",
            remedy="If nobody has played this site yet, add --unpublished.",
        )
    if day in days:
        return
    if days[0] < day < days[-1]:
        cause, remedy = f"{day} is a day off.", "Change the game's days or holidays, or choose another day."
    else:
        cause = f"the schedule runs from {days[0]} to {days[-1]}."
        remedy = f"Extend it with `wordworks schedule update --until {day}`." * (day > days[-1])
    dated = "To give a word this day, put the date beside it in the list, in a column called Date."
    raise UserError(cause, file=file.path, remedy=dated if file.form.listed else remedy)


def _change(
    scope: AnyGame, file: ScheduleFile, schedule: Schedule, changes: Schedule, advice: str = ""
) -> None:
    days = {slot.day for slot in changes}
    for entry in file.form.listed(scope) if file.form.listed else ():
        if entry.day in days:
            cause = f"the game's list gives {entry.day} to {file.alphabet.shown(entry.puzzle[0])}."
            raise UserError(cause, remedy="Change the date there, then run `wordworks schedule update`.")
    scope.use(schedule_loader(schedule | changes))
    for day, track, reason in unplayable(scope):
        if Slot(day, track) in changes:
            remedy = f"{advice}`wordworks explain WORD` says more of a word."
            raise UserError(f"{reason}, so nothing was changed.", remedy=remedy)
    file.write(schedule | changes, file.pinned | days if file.form.listed else None)
