"""Puts a chosen puzzle on one day. No other day changes."""

from datetime import date

from wordworks.clock import last_frozen_day
from wordworks.errors import UserError
from wordworks.schedule.file import (
    days_of,
    read_schedule,
    schedule_loader,
    schedule_path,
    tidy,
    write_schedule,
)
from wordworks.schedule.model import ScheduleFormat, Slot
from wordworks.warehouse import Warehouse


def pin_puzzle(
    warehouse: Warehouse, game: str, form: ScheduleFormat, day: date, values: list[str]
) -> list[date]:
    """Returns the other days that have the same puzzle."""
    path = schedule_path(warehouse.project, game)
    schedule = read_schedule(path, form)
    days = days_of(schedule)
    if day <= last_frozen_day():
        raise UserError(f"{day} has already begun somewhere on Earth, so its puzzle can no longer change.")
    if not days[0] <= day <= days[-1]:
        remedy = f"Extend it with `wordworks schedule update --until {day}`." if day > days[-1] else None
        raise UserError(f"the schedule runs from {days[0]} to {days[-1]}.", file=path, remedy=remedy)

    track, puzzle = form.pin(warehouse, day, [tidy(value) for value in values])
    if len(puzzle) != len(form.tracks[track]):
        raise UserError(f"{game} takes these values, in this order: {' '.join(form.tracks[track])}.")
    schedule[Slot(day, track)] = puzzle
    warehouse.use(schedule_loader(game, form, schedule))
    for its_day, its_track, reason in warehouse.rows(form.unplayable):
        if (its_day, its_track) == (day, track):
            order = f"The order is: {' '.join(form.tracks[track])}. " * (len(values) > 1)
            raise UserError(
                f"{reason}, so nothing was changed.",
                remedy=f"{order}`wordworks explain WORD` says more of a word.",
            )
    write_schedule(path, form, schedule)
    return sorted(slot.day for slot, other in schedule.items() if other == puzzle and slot.day != day)
