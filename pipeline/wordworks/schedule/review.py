"""The coming days as the site will serve them, for a maintainer to read."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from typing import NamedTuple

from wordworks.schedule.days import Days
from wordworks.schedule.file import days_of, schedule_file
from wordworks.schedule.model import AnyGame, unplayable
from wordworks.support.clock import last_frozen_day

Describe = Callable[[AnyGame, date], Iterable[str]]
"""Lines on the puzzles of one of a schedule's rows: definitions, difficulty, solutions."""


class ReviewedDay(NamedTuple):
    day: date
    number: int | None
    """None on a day without a puzzle."""
    cells: list[str]
    remarks: list[str]
    details: list[str]


def review(scope: AnyGame, describe: Describe, wanted: Sequence[date]) -> Iterator[ReviewedDay]:
    file = schedule_file(scope)
    schedule = file.read()
    scheduled, frozen, problems = days_of(schedule), last_frozen_day(), unplayable(scope)
    days = Days.of(scheduled, file.rhythm)
    for day in wanted:
        if (row := days.row(day)) is None:
            if day >= days.first:
                has_ended = days.following(day) is None
                yield ReviewedDay(day, None, [], ["the puzzles have ended" if has_ended else "day off"], [])
                if has_ended:
                    return
            continue
        source, state = scheduled[row], "withdrawn" if day <= frozen else "unplayable"
        remarks = [f"{state}: {reason}" for its_day, _, reason in problems if its_day == source]
        remarks = remarks[:1] + [f"and {len(remarks) - 1} more"] * (len(remarks) > 1)
        remarks += ["frozen"] * (day <= frozen) + [f"repeats {source}"] * (source != day)
        details = [file.alphabet.written(line) for line in describe(scope, source)]
        yield ReviewedDay(day, days.number(day), file.cells(schedule, source), remarks, details)
