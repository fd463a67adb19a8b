"""Changes chosen days by hand. In a game that follows a list, the other days to come make room."""

from dataclasses import replace
from datetime import date

from wordworks.schedule.file import days_of, schedule_file, schedule_loader
from wordworks.schedule.listed import with_texts
from wordworks.schedule.model import AnyGame, Schedule, Slot, unplayable
from wordworks.schedule.record import Recorded
from wordworks.schedule.state import State, read_state
from wordworks.schedule.update import Request, save, update_schedule
from wordworks.support.clock import last_begun_day
from wordworks.support.errors import UserError


def pin_puzzle(scope: AnyGame, day: date, values: list[str], *, unpublished: bool = False) -> list[date]:
    """Returns the other days that have the same puzzle."""
    file, form = schedule_file(scope), scope.schedule
    state = _changeable(scope, [day], unpublished=unpublished)
    values = [" ".join(values)] if form.follows_list else values
    track, puzzle = form.pin(scope, day, [file.tidy(value) for value in values])
    if len(puzzle) != len(form.tracks[track]):
        raise UserError(f"{scope.id} takes these values, in this order: {' '.join(form.tracks[track])}.")
    advice = f"The order is: {' '.join(form.tracks[track])}. " if len(values) > 1 else ""
    _change(scope, state, {Slot(day, track): puzzle}, {day: values[0]}, advice, unpublished=unpublished)
    schedule = schedule_file(scope).read()
    return sorted(slot.day for slot, other in schedule.items() if other == puzzle and slot.day != day)


def swap_days(
    scope: AnyGame, first: date, second: date, *, unpublished: bool = False
) -> dict[date, list[str]]:
    """Returns the cells that each day now has."""
    if first == second:
        raise UserError(f"both days are {first}.", remedy="Give two days.")
    state = _changeable(scope, [first, second], unpublished=unpublished)
    others = {first: second, second: first}
    changes = {
        Slot(day, track): state.schedule[Slot(others[day], track)]
        for day in others
        for track in scope.schedule.tracks
    }
    spellings = {day: state.spellings.get(other, "") for day, other in others.items()}
    _change(scope, state, changes, spellings, unpublished=unpublished)
    return {day: schedule_file(scope).cells(changes, day, spellings) for day in others}


def refuse_if_begun(scope: AnyGame, day: date) -> None:
    if day <= last_begun_day(scope.timezone):
        raise UserError(
            f"{day} has already begun {f'in {scope.timezone}' if scope.timezone else 'somewhere on Earth'}, "
            "so its puzzle can no longer change.",
            remedy="If nobody has played this site yet, add --unpublished.",
        )


def _changeable(scope: AnyGame, wanted: list[date], *, unpublished: bool) -> State:
    file = schedule_file(scope)
    days, state = days_of(file.read()), read_state(scope)
    for day in wanted:
        if not unpublished:
            refuse_if_begun(scope, day)
        for entry in (entry for entry in state.entries if entry.day == day):
            cause = f"the game's list gives {day} to {entry.spelling}."
            raise UserError(cause, remedy="Change the date there, then run `wordworks schedule update`.")
        if days[0] < day < days[-1] and day not in days:
            cause, remedy = (
                f"{day} is a day off.",
                "Change the game's days or holidays, or choose another day.",
            )
        elif day not in days:
            cause = f"the schedule runs from {days[0]} to {days[-1]}."
            remedy = f"Extend it with `wordworks schedule update --until {day}`." if day > days[-1] else ""
        else:
            continue
        dated = "To give a word this day, put the date beside it in the list, in a column called Date."
        raise UserError(cause, file=file.path, remedy=dated if state.follows_list else remedy)
    return state


def _change(
    scope: AnyGame,
    state: State,
    changes: Schedule,
    spellings: dict[date, str],
    advice: str = "",
    *,
    unpublished: bool,
) -> None:
    scope.use(schedule_loader(state.schedule | changes))
    for day, track, reason in unplayable(scope):
        if Slot(day, track) in changes:
            remedy = f"{advice}`wordworks explain WORD` says more of a word."
            raise UserError(f"{reason}, so nothing was changed.", remedy=remedy)
    if state.follows_list:
        # Papá for papa is a change too, so these days must differ from the record.
        record = state.record | {
            slot: state.record.get(slot, Recorded(()))._replace(puzzle=("",)) for slot in changes
        }
        edited = replace(
            state, schedule=state.schedule | changes, stored=record, spellings=state.spellings | spellings
        )
        update_schedule(scope, Request(unpublished=unpublished), edited)
    elif {slot: each.puzzle for slot, each in state.record.items()} != state.schedule:
        raise UserError("the schedule was edited by hand.", remedy="Run `wordworks schedule update` first.")
    else:
        chosen = with_texts(
            {slot: Recorded(puzzle, pinned=True) for slot, puzzle in changes.items()}, state.entries, date.min
        )
        save(scope, state, state.record | chosen, set())
