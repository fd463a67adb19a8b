"""Reads and writes a schedule file, also after it has been through a spreadsheet."""

import csv
import io
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path
from typing import Any

from wordworks.languages.alphabet import Alphabet
from wordworks.languages.language import alphabet_of
from wordworks.reading.dates import read_dates
from wordworks.reading.table import Table, read_table, whole_number
from wordworks.schedule.model import Schedule, ScheduleFormat, Slot
from wordworks.support import atomic
from wordworks.support.errors import UserError
from wordworks.warehouse import Loader, Scope

MAX_DAYS = 10_000
RUN_UPDATE = "Run `wordworks schedule update`"


def schedule_name(game_id: str) -> str:
    return f"schedule/{game_id}.csv"


def days_of(schedule: Schedule) -> list[date]:
    return sorted({slot.day for slot in schedule})


@dataclass(frozen=True)
class ScheduleFile:
    path: Path
    form: ScheduleFormat
    alphabet: Alphabet

    def read(self, *, new_tracks: bool = False) -> Schedule:
        """With `new_tracks`, a track whose columns the file lacks is left out instead of being an error."""
        if not self.path.exists():
            raise UserError("there is no such schedule.", file=self.path, remedy=f"{RUN_UPDATE}.")
        table, cells_by_day = self._read_days()
        if table.missing and not new_tracks:
            cause = f"it has no column {table.missing[0]}, which the game's settings ask for."
            raise UserError(cause, file=self.path, remedy=f"{RUN_UPDATE} to add it.")
        places = {column: place for place, column in enumerate(self.form.columns)}
        return {
            Slot(day, track): tuple(self.tidy(cells[places[column]]) for column in columns)
            for day, cells in cells_by_day.items()
            for track, columns in self.form.tracks.items()
            if not set(columns) <= set(table.missing)
        }

    def write(self, schedule: Schedule) -> None:
        """Keeps any further columns that the file has, such as a maintainer's notes."""
        table, former = self._read_days() if self.path.exists() else (None, {})
        further, columns = table.further_headings if table else [], self.form.columns
        text = io.StringIO()
        writer = csv.writer(text, lineterminator="\n")
        writer.writerow(["day", *columns, *further])
        for day in days_of(schedule):
            notes = former[day][len(columns) :] if day in former else [""] * len(further)
            writer.writerow([day, *self.cells(schedule, day), *notes])
        atomic.write_text(self.path, text.getvalue())

    def cells(self, schedule: Schedule, day: date) -> list[str]:
        """As they are written in the file."""
        return [
            self.alphabet.written(cell) for track in self.form.tracks for cell in schedule[Slot(day, track)]
        ]

    def tidy(self, cell: str) -> str:
        """Undoes a spreadsheet's capitals and decimals. Whether the puzzle is playable is for SQL to say."""
        number = whole_number(cell)
        return self.alphabet.fold(cell) or cell if number is None else str(number)

    def _read_days(self) -> tuple[Table, dict[date, list[str]]]:
        """Each day's cells: the format's first, then the further ones."""
        # A game with several tracks can be given another, such as a new length of word.
        optional = self.form.columns if all(self.form.tracks) else []
        table = read_table(
            self.path, ["day", *self.form.columns], optional, self.alphabet.for_readers.code_page
        )
        if not table.rows:
            raise UserError(
                "it has no days.", file=self.path, remedy="Delete it and run `wordworks schedule update`."
            )
        if len(table.rows) > MAX_DAYS:
            raise UserError(f"it has {len(table.rows):,} days; the limit is {MAX_DAYS:,}.", file=self.path)
        days = read_dates([(row.line, row.cells[0]) for row in table.rows], self.path)
        _check_days_run_on(sorted(zip(days, (row.line for row in table.rows), strict=True)), self.path)
        return table, {day: row.cells[1:] for day, row in zip(days, table.rows, strict=True)}


def schedule_file(scope: Scope) -> ScheduleFile:
    """A game's schedule. It is always the site's own: schedules are never inherited."""
    path = scope.own_file(schedule_name(scope.given("game")))
    return ScheduleFile(path, scope.given("schedule"), alphabet_of(scope))


def schedule_loader(unsaved: Schedule | None = None) -> Loader:
    """`raw.schedule`: a row for each day and track, with its puzzle number and its cells as text."""

    def read(scope: Scope) -> Iterator[tuple[Any, ...]]:
        schedule = unsaved or schedule_file(scope).read()
        numbers = {day: number for number, day in enumerate(days_of(schedule), start=1)}
        return ((day, numbers[day], track, list(cells)) for (day, track), cells in sorted(schedule.items()))

    return Loader("schedule", "day date, number integer, track text, cells text[]", read)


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
