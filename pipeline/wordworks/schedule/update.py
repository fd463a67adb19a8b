"""Brings a schedule and its record up to date. No day that has begun ever changes."""

from dataclasses import dataclass, replace
from datetime import date
from random import Random

from wordworks.languages.alphabet import Alphabet
from wordworks.schedule.clashes import Taken, without_clashes
from wordworks.schedule.days import ONE_DAY, days_between
from wordworks.schedule.file import MAX_DAYS, days_of, schedule_file, schedule_loader
from wordworks.schedule.listed import Layout, lay_out, with_texts
from wordworks.schedule.model import AnyGame, Slot, Vacancies, unplayable
from wordworks.schedule.ramp import ramp_of, ramped
from wordworks.schedule.record import Record, Recorded, record_name, write_record
from wordworks.schedule.state import State, read_state
from wordworks.support.clock import last_begun_day, today
from wordworks.support.errors import UserError
from wordworks.support.tabular import and_more

YEARS_AHEAD = 2
ENOUGH_DAYS = 365
"""A schedule with this many days left is only repaired."""
REPLACEMENTS_SHOWN = 20
MOST_PASSES = 20


@dataclass(frozen=True)
class Request:
    start: date | None = None
    """The day of puzzle 1, for a schedule that is new or restarts."""
    until: date | None = None
    unpublished: bool = False
    """Nobody has played yet, so days that have begun may change."""
    restart: bool = False
    extends: bool = True
    """Whether a schedule that is running out gets more days."""


@dataclass(frozen=True)
class Update:
    before: dict[Slot, str]
    """Each puzzle, as it is written."""
    after: dict[Slot, str]
    edits: list[str]
    wrote: bool

    @property
    def replaced(self) -> list[Slot]:
        return sorted(slot for slot, puzzle in self.before.items() if self.after.get(slot) != puzzle)

    @property
    def days_added(self) -> int:
        return len(set(days_of(self.after)) - set(days_of(self.before)))

    @property
    def report(self) -> str:
        replaced = self.replaced
        changes = (
            f"{x.day}  {self.before[x]} → {self.after.get(x, 'no puzzle')}"
            for x in replaced[:REPLACEMENTS_SHOWN]
        )
        lines = [f"days added: {self.days_added}, puzzles replaced: {len(replaced)}", *self.edits, *changes]
        return "\n  ".join(lines) + and_more(len(replaced), REPLACEMENTS_SHOWN)


def update_schedule(
    scope: AnyGame, request: Request, edited: State | None = None, taken: Taken | None = None
) -> Update:
    """`edited` takes the place of what the folder has."""
    found = _read(scope, request)
    state, begun = edited or found, last_begun_day(scope.timezone)
    if request.restart:
        if not request.unpublished and (played := days_of(found.played(begun))):
            raise UserError(
                f"{scope.id} began on {played[0]}, and a restart would change days that players have had.",
                remedy="If nobody has played this site yet, add --unpublished.",
            )
        state = state.emptied()
    known = days_of(
        state.schedule if request.unpublished and state.schedule else state.record | state.schedule
    )
    start = known[0] if known else request.start or today(scope.timezone)
    if request.unpublished or not known:
        begun = date.min
    elif changed := state.changed_since_played(begun):
        scope.warn(
            f"{scope.id}: days that have begun were put back as they were played: {', '.join(map(str, changed[:5]))}."
        )
    if state.follows_list:
        layout = _listed(scope, state, request, begun, start)
    else:
        layout = Layout(_arranged(scope, _dealt(scope, state, request, begun, start), begun, taken or {}))
    scope.warn(*layout.warnings)
    _check_span(min(layout.record).day, max(layout.record).day)
    wrote = save(scope, found, layout.record, layout.pinned)
    before = found.record | {
        slot: Recorded(x) for slot, x in found.schedule.items() if not found.follows_list
    }
    return Update(
        _written(before, scope.alphabet), _written(layout.record, scope.alphabet), layout.edits, wrote
    )


def save(scope: AnyGame, found: State, record: Record, pinned: set[date]) -> bool:
    """Writes the files that have changed, and says whether any had."""
    file, schedule = schedule_file(scope), {slot: each.puzzle for slot, each in record.items()}
    spellings = {slot.day: each.spelling for slot, each in record.items() if found.follows_list}
    if is_new := (schedule, pinned, spellings) != (found.schedule, found.pinned, found.spellings):
        file.write(schedule, pinned, spellings)
    if record != found.stored:
        write_record(scope.own_file(record_name(scope.id)), scope.id, record, scope.alphabet)
    return is_new or record != found.stored


def _read(scope: AnyGame, request: Request) -> State:
    """A restart is the way out for a schedule of another shape, such as one with a word for each length."""
    file = schedule_file(scope)
    if request.restart and request.unpublished and file.path.exists():
        try:
            file.read(new_tracks=True)
        except UserError:
            file.path.replace(file.path.with_suffix(".old.csv"))
    return read_state(scope)


def _written(record: Record, alphabet: Alphabet) -> dict[Slot, str]:
    return {slot: each.spelling or alphabet.written(" ".join(each.puzzle)) for slot, each in record.items()}


def _listed(scope: AnyGame, state: State, request: Request, begun: date, start: date) -> Layout:
    for entry in state.entries if begun == date.min else ():
        if entry.day and entry.day < start:
            early = f"row {entry.row} of the list gives {entry.spelling} the day {entry.day}, which is before {start}."
            if request.start:
                raise UserError(early, remedy="Correct that date, or give an earlier --start.")
            scope.warn(f"{early} Check that date.")
    if any(state.record.get(slot, Recorded(())).puzzle != puzzle for slot, puzzle in state.schedule.items()):
        scope.use(schedule_loader(state.schedule))
        struck = {day: reason for day, _, reason in unplayable(scope) if day > begun}
        scope.warn(
            *(f"{day}: {reason}, so the day has the list's next word." for day, reason in struck.items())
        )
        state = replace(
            state, stored=state.record, schedule=state.schedule | {Slot(day): ("",) for day in struck}
        )
    layout = lay_out(state, begun, start)
    if not layout.record:
        raise UserError(f"{scope.id} has no words to play.")
    return layout


def _dealt(scope: AnyGame, state: State, request: Request, begun: date, start: date) -> Record:
    standing = standing_days(state, begun)
    scope.use(schedule_loader({slot: each.puzzle for slot, each in standing.items()}))
    struck = {Slot(day, track) for day, track, _ in (unplayable(scope) if standing else ()) if day > begun}
    now, scheduled = today(scope.timezone), set(days_of(standing))
    span = days_between(start, _last_day(state, max(scheduled, default=None), request, start, now))
    if not (days := {day for day in span if (day in scheduled if day <= begun else state.rhythm.is_on(day))}):
        raise UserError(
            f"none of the days of {scope.id} is on.", remedy="Add --until, or check its holidays."
        )
    kept = {slot: each for slot, each in standing.items() if slot.day in days and slot not in struck}
    kept = with_texts(kept, state.entries, begun)
    wanted = (Slot(day, track) for day in days for track in scope.schedule.tracks)
    if vacant := sorted(
        (slot for slot in wanted if slot not in kept), key=lambda slot: (slot.day < now, slot)
    ):
        puzzles, replaced = ({slot: standing[slot].puzzle for slot in slots} for slots in (kept, struck))
        vacancies = Vacancies(vacant, puzzles, replaced, Random(f"{scope.seed} {scope.id} {vacant[:1]}"))
        kept |= {slot: Recorded(puzzle) for slot, puzzle in scope.schedule.plan(scope, vacancies).items()}
    return with_texts(kept, state.entries, begun)


def _arranged(scope: AnyGame, record: Record, begun: date, taken: Taken) -> Record:
    """Ordering a week can bring a word too near another game's, and moving that one upsets the order."""
    hardness = ramp_of(scope)
    for _ in range(MOST_PASSES):
        before, record = record, without_clashes(scope, record, taken, begun)
        record = ramped(record, hardness, begun) if hardness else record
        if record == before:
            break
    return record


def standing_days(state: State, begun: date) -> Record:
    """The record's days that have begun, and the schedule's others. A track that is new has no past to keep."""
    tracks, played = {slot.track for slot in state.record}, state.played(begun)
    scheduled = {
        slot: recorded
        if (recorded := state.record.get(slot)) and recorded.puzzle == puzzle
        else Recorded(puzzle, pinned=recorded is not None)
        for slot, puzzle in state.schedule.items()
        if slot.day > begun or slot.track not in tracks
    }
    return scheduled | played


def _last_day(state: State, last: date | None, request: Request, start: date, now: date) -> date:
    is_long_enough = last and (not request.extends or state.rhythm.stops or (last - now).days >= ENOUGH_DAYS)
    wanted = request.until or (
        date.min if is_long_enough else date(max(now, start).year + YEARS_AHEAD, 12, 31)
    )
    end = max(last or start - ONE_DAY, wanted)
    _check_span(start, end)
    while not last and not any(map(state.rhythm.is_on, days_between(start, end))):
        end += ONE_DAY  # a new schedule has at least one puzzle
    return end


def _check_span(first: date, last: date) -> None:
    if (last - first).days >= MAX_DAYS:
        raise UserError(f"a schedule can span {MAX_DAYS:,} days at most, not {first} to {last}.")
