"""Puts a chosen puzzle on one day. No other day changes."""

from datetime import date

from wordworks.schedule.file import days_of, schedule_file, schedule_loader
from wordworks.schedule.model import Slot, unplayable
from wordworks.support.clock import last_frozen_day
from wordworks.support.errors import UserError
from wordworks.warehouse import Scope


def pin_puzzle(scope: Scope, day: date, values: list[str]) -> list[date]:
    """Returns the other days that have the same puzzle."""
    file = schedule_file(scope)
    form, path, schedule = file.form, file.path, file.read()
    days = days_of(schedule)
    if day <= last_frozen_day():
        raise UserError(f"{day} has already begun somewhere on Earth, so its puzzle can no longer change.")
    if not days[0] <= day <= days[-1]:
        remedy = f"Extend it with `wordworks schedule update --until {day}`." if day > days[-1] else None
        raise UserError(f"the schedule runs from {days[0]} to {days[-1]}.", file=path, remedy=remedy)

    track, puzzle = form.pin(scope, day, [file.tidy(value) for value in values])
    if len(puzzle) != len(form.tracks[track]):
        raise UserError(f"{path.stem} takes these values, in this order: {' '.join(form.tracks[track])}.")
    schedule[Slot(day, track)] = puzzle
    scope.use(schedule_loader(schedule))
    for its_day, its_track, reason in unplayable(scope):
        if (its_day, its_track) == (day, track):
            order = f"The order is: {' '.join(form.tracks[track])}. " * (len(values) > 1)
            raise UserError(
                f"{reason}, so nothing was changed.",
                remedy=f"{order}`wordworks explain WORD` says more of a word.",
            )
    file.write(schedule)
    return sorted(slot.day for slot, other in schedule.items() if other == puzzle and slot.day != day)
