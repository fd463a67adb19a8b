"""Reads and writes a schedule file, also after it has been through a spreadsheet."""

import csv
import io
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path
from typing import Any

from wordworks import atomic
from wordworks.errors import UserError
from wordworks.project import Project
from wordworks.reading.dates import read_dates
from wordworks.reading.table import read_table, whole_number
from wordworks.reading.text import fold
from wordworks.schedule.model import Schedule, ScheduleFormat, Slot
from wordworks.warehouse import Loader, Warehouse


def schedule_path(project: Project, game: str) -> Path:
    return project.folder / "schedule" / f"{game}.csv"


def days_of(schedule: Schedule) -> list[date]:
    return sorted({slot.day for slot in schedule})


def read_schedule(path: Path, form: ScheduleFormat) -> Schedule:
    if not path.exists():
        raise UserError("there is no such schedule.", file=path, remedy="Run `wordworks schedule update`.")
    _, cells_by_day = _read_days(path, form)
    return {
        Slot(day, track): tuple(tidy(cells[form.columns.index(column)]) for column in columns)
        for day, cells in cells_by_day.items()
        for track, columns in form.tracks.items()
    }


def write_schedule(path: Path, form: ScheduleFormat, schedule: Schedule) -> None:
    """Keeps any further columns that the file has, such as a maintainer's notes."""
    further, former = _read_days(path, form) if path.exists() else ([], {})
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["day", *form.columns, *further])
    for day in days_of(schedule):
        notes = former[day][len(form.columns) :] if day in former else [""] * len(further)
        writer.writerow([day, *cells_of(schedule, form, day), *notes])
    atomic.write_text(path, text.getvalue())


def schedule_loader(game: str, form: ScheduleFormat, unsaved: Schedule | None = None) -> Loader:
    """`raw.<game>_schedule`: the file's cells as text, with each day's puzzle number."""

    def read(warehouse: Warehouse) -> Iterator[tuple[Any, ...]]:
        schedule = unsaved or read_schedule(schedule_path(warehouse.project, game), form)
        for number, day in enumerate(days_of(schedule), start=1):
            yield day, number, *cells_of(schedule, form, day)

    columns = ", ".join(f"{column} text" for column in form.columns)
    return Loader(f"{game}_schedule", f"day date, number integer, {columns}", read)


def cells_of(schedule: Schedule, form: ScheduleFormat, day: date) -> list[str]:
    return [cell for track in form.tracks for cell in schedule[Slot(day, track)]]


def tidy(cell: str) -> str:
    """Undoes a spreadsheet's capitals and decimals. Whether the puzzle is playable is for SQL to say."""
    number = whole_number(cell)
    return fold(cell) or cell if number is None else str(number)


def _read_days(path: Path, form: ScheduleFormat) -> tuple[list[str], dict[date, list[str]]]:
    """The further columns' headings, and each day's cells: the format's first, then the further ones."""
    table = read_table(path, ["day", *form.columns])
    if not table.rows:
        raise UserError("it has no days.", file=path, remedy="Delete it and run `wordworks schedule update`.")
    days = read_dates([(row.line, row.cells[0]) for row in table.rows], path)
    _check_days_run_on(sorted(zip(days, (row.line for row in table.rows), strict=True)), path)
    return table.further_headings, {day: row.cells[1:] for day, row in zip(days, table.rows, strict=True)}


def _check_days_run_on(days_and_lines: list[tuple[date, int]], path: Path) -> None:
    for (earlier, earlier_line), (day, line) in pairwise(days_and_lines):
        if day == earlier:
            raise UserError(f"{day} is on line {earlier_line} too.", file=path, line=line, remedy="Keep one.")
        if day - earlier > timedelta(days=1):
            raise UserError(
                f"there is no row for {earlier + timedelta(days=1)}.",
                file=path,
                line=line,
                remedy="Every day needs a row, or later puzzles would be renumbered. Add one with just "
                "the date, and `wordworks schedule update` will fill it.",
            )
