"""A schedule as the site will serve it, for a maintainer to read."""

from collections.abc import Iterator
from datetime import date

from wordworks.schedule.file import days_of, schedule_file
from wordworks.schedule.model import unplayable
from wordworks.support.clock import last_frozen_day
from wordworks.warehouse import Scope


def listing(scope: Scope, wanted: list[date]) -> Iterator[list[object]]:
    """A row of headings, then a row for each wanted day from the schedule's first."""
    file = schedule_file(scope)
    schedule = file.read()
    days, frozen, problems = days_of(schedule), last_frozen_day(), unplayable(scope)
    yield ["day", "no.", *file.form.columns, ""]
    for day in wanted:
        if (offset := (day - days[0]).days) < 0:
            continue
        source = days[offset % len(days)]
        state = "withdrawn" if day <= frozen else "unplayable"
        remarks = [f"{state}: {reason}" for its_day, _, reason in problems if its_day == source]
        remarks = remarks[:1] + [f"and {len(remarks) - 1} more"] * (len(remarks) > 1)
        remarks += ["frozen"] * (day <= frozen) + [f"repeats {source}"] * (source != day)
        yield [day, offset + 1, *file.cells(schedule, source), "; ".join(remarks)]
