"""A schedule as the site will serve it, for a maintainer to read."""

from collections.abc import Iterator
from datetime import date

from wordworks.clock import last_frozen_day
from wordworks.schedule.file import cells_of, days_of, read_schedule, schedule_path
from wordworks.schedule.model import ScheduleFormat
from wordworks.warehouse import Warehouse


def listing(
    warehouse: Warehouse, game: str, form: ScheduleFormat, wanted: list[date]
) -> Iterator[list[object]]:
    """A row of headings, then a row for each wanted day from the schedule's first."""
    schedule = read_schedule(schedule_path(warehouse.project, game), form)
    days, frozen, unplayable = days_of(schedule), last_frozen_day(), warehouse.rows(form.unplayable)
    yield ["day", "no.", *form.columns, ""]
    for day in wanted:
        if (offset := (day - days[0]).days) < 0:
            continue
        source = days[offset % len(days)]
        state = "withdrawn" if day <= frozen else "unplayable"
        remarks = [f"{state}: {reason}" for its_day, _, reason in unplayable if its_day == source]
        remarks = remarks[:1] + [f"and {len(remarks) - 1} more"] * (len(remarks) > 1)
        remarks += ["frozen"] * (day <= frozen) + [f"repeats {source}"] * (source != day)
        yield [day, offset + 1, *cells_of(schedule, form, source), "; ".join(remarks)]
