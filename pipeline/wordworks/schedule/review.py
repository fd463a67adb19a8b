"""The coming days as the site will serve them, for a maintainer to read."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from typing import NamedTuple

from wordworks.schedule.days import Days
from wordworks.schedule.file import days_of, schedule_file
from wordworks.schedule.model import AnyGame, Slot, unplayable
from wordworks.schedule.state import read_state
from wordworks.support.clock import last_begun_day

Describe = Callable[[AnyGame, date], Iterable[str]]
"""Lines on the puzzles of one of a schedule's rows: definitions, difficulty, solutions."""


class ReviewedDay(NamedTuple):
    day: date
    number: int | None
    """None on a day without a puzzle."""
    cells: list[str]
    remarks: list[str]
    details: list[str]
    texts: dict[str, str] = {}
    """Its row's other cells, in the columns that the game's list uses."""


def review(scope: AnyGame, describe: Describe, wanted: Sequence[date]) -> Iterator[ReviewedDay]:
    file = schedule_file(scope)
    schedule = file.read()
    scheduled, begun, problems = days_of(schedule), last_begun_day(scope.timezone), unplayable(scope)
    withdrawn = unplayable(scope, "withdrawn")
    days, state = Days.of(scheduled, file.rhythm), read_state(scope)
    columns = [
        name
        for name in ("clue", "definition", "message")
        if any(getattr(each, name) for each in state.entries)
    ]
    for day in wanted:
        if (row := days.row(day)) is None:
            if day >= days.first:
                has_ended = days.following(day) is None
                yield ReviewedDay(day, None, [], ["the puzzles have ended" if has_ended else "day off"], [])
                if has_ended:
                    return
            continue
        source, fate = scheduled[row], "withdrawn" if day <= begun else "unplayable"
        remarks = [
            f"{fate}: {reason}"
            for its_day, _, reason in (withdrawn if day <= begun else problems)
            if its_day == source
        ]
        remarks[1:] = [f"and {len(remarks) - 1} more"] if remarks[1:] else []
        marks = {
            "frozen": day <= begun,
            "pinned": day in state.pinned and day > begun,
            f"repeats {source}": source != day,
        }
        remarks += [mark for mark, applies in marks.items() if applies]
        recorded = state.record.get(Slot(source))
        texts = {name: getattr(recorded, name) for name in columns} if recorded and recorded.row else {}
        details = [file.alphabet.written(line) for line in describe(scope, source)]
        yield ReviewedDay(
            day, days.number(day), file.cells(schedule, source, state.spellings), remarks, details, texts
        )
