"""Reads and writes a schedule file, also after it has been through a spreadsheet."""

import csv
import io
import operator
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any

from wordworks.languages.alphabet import Alphabet
from wordworks.reading.dates import read_dates
from wordworks.reading.rows import Row, unquoted, without_comment
from wordworks.reading.table import Table, read_table, whole_number
from wordworks.schedule.days import Rhythm
from wordworks.schedule.model import AnyGame, Schedule, ScheduleFormat, Slot
from wordworks.schedule.record import record_name
from wordworks.support import atomic
from wordworks.support.errors import UserError
from wordworks.support.tabular import from_spreadsheet, spreadsheet_safe
from wordworks.warehouse import Loader

MAX_DAYS = 10_000
RUN_UPDATE = "Run `wordworks schedule update`"
PINNED = "pinned"
"""A further column, in a schedule that follows a list. It marks the days that were chosen by hand."""
NO_PUZZLE = "(no puzzle)"
"""In the row of a day off, which is there only to keep its note."""


def schedule_name(game_id: str) -> str:
    return f"schedule/{game_id}.csv"


def no_schedule(path: Path) -> UserError:
    return UserError("there is no such schedule.", file=path, remedy=f"{RUN_UPDATE}.")


def days_of(schedule: Iterable[Slot]) -> list[date]:
    return sorted({slot.day for slot in schedule})


@dataclass(frozen=True)
class ScheduleFile:
    path: Path
    form: ScheduleFormat
    alphabet: Alphabet
    rhythm: Rhythm
    has_record: bool

    def read(self, *, new_tracks: bool = False) -> Schedule:
        """With `new_tracks`, a track whose columns the file lacks is left out instead of being an error."""
        if not self.path.exists():
            raise no_schedule(self.path)
        table, rows = self._contents
        if table.missing and not new_tracks:
            cause = f"it has no column {table.missing[0]}, which the game's settings ask for."
            raise UserError(cause, file=self.path, remedy=f"{RUN_UPDATE} to add it.")
        if not self.rhythm.has_days_off and not self.form.follows_list and not self.has_record:
            _check_no_day_is_missing(rows, self.path)
        places = {column: place for place, column in enumerate(self.form.columns)}
        return {
            Slot(day, track): tuple(self.tidy(row.cells[places[column]]) for column in columns)
            for day, row in rows.items()
            if not row.cells[0].startswith(NO_PUZZLE)
            for track, columns in self.form.tracks.items()
            if not set(columns) <= set(table.missing)
        }

    @property
    def pinned(self) -> set[date]:
        table, rows = self._contents
        if not self.form.follows_list or PINNED not in table.further_headings:
            return set()
        at = len(self.form.columns) + table.further_headings.index(PINNED)
        return {day for day, row in rows.items() if row.cells[at]}

    @property
    def spellings(self) -> dict[date, str]:
        rows = self._contents[1].items() if self.form.follows_list else ()
        return {
            day: from_spreadsheet(unquoted(row.cells[0]))
            for day, row in rows
            if not row.cells[0].startswith(NO_PUZZLE)
        }

    def write(self, schedule: Schedule, pinned: Collection[date], spellings: Mapping[date, str]) -> None:
        """Keeps the file's comments and any further columns, such as a maintainer's notes."""
        table, former = self._contents if self.path.exists() else (Table([], [], [], 0, {}), {})
        columns, further = self.form.columns, list(table.further_headings)
        further += [PINNED] if pinned and PINNED not in further else []
        comments, text, scheduled = dict(table.comments), io.StringIO(), set(days_of(schedule))

        def write_row(line: int, cells: list[Any]) -> None:
            text.writelines(f"{comments.pop(above)}\n" for above in list(comments) if above < line)
            csv.writer(text, lineterminator="\n").writerow(cells)

        write_row(table.header_line, ["day", *columns, *further])
        for day in sorted(scheduled | former.keys()):
            old = former.get(day, Row(0, []))
            remarks = [old.cell(at).removeprefix(without_comment(old.cell(at))) for at in range(len(columns))]
            notes = [
                ("yes" if day in pinned else "")
                if heading == PINNED and self.form.follows_list
                else old.cell(at)
                for at, heading in enumerate(further, start=len(columns))
            ]
            if day in scheduled:
                write_row(
                    old.line, [day, *map(operator.add, self.cells(schedule, day, spellings), remarks), *notes]
                )
            elif any(notes) or any(remarks):
                write_row(old.line, [day, NO_PUZZLE + "".join(remarks), *[""] * (len(columns) - 1), *notes])
        text.writelines(f"{comment}\n" for comment in comments.values())
        atomic.write_text(self.path, text.getvalue())

    def cells(self, schedule: Schedule, day: date, spellings: Mapping[date, str]) -> list[str]:
        """As they are written in the file."""
        if spellings.get(day):
            return [spreadsheet_safe(spellings[day])]
        return [
            self.alphabet.written(cell) for track in self.form.tracks for cell in schedule[Slot(day, track)]
        ]

    def tidy(self, cell: str) -> str:
        """Undoes a spreadsheet's capitals and decimals. Whether the puzzle is playable is for SQL to say."""
        number = whole_number(cell := unquoted(cell))
        return self.alphabet.for_readers.fold_loosely(cell) or cell if number is None else str(number)

    @cached_property
    def _contents(self) -> tuple[Table, dict[date, Row]]:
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
        rows: dict[date, Row] = {}
        days = read_dates(
            [(row.line, unquoted(row.cells[0])) for row in table.rows], self.path, self.alphabet.language
        )
        for day, (line, cells) in zip(days, table.rows, strict=True):
            if day in rows:
                cause = f"{day} is on line {rows[day].line} too."
                raise UserError(cause, file=self.path, line=line, remedy="Keep one.")
            rows[day] = Row(line, cells[1:])
        return table, dict(sorted(rows.items()))


def schedule_file(scope: AnyGame) -> ScheduleFile:
    """A game's schedule. It is always the site's own: schedules are never inherited."""
    path = scope.own_file(schedule_name(scope.id))
    return ScheduleFile(
        path,
        scope.schedule,
        scope.alphabet,
        scope.settings.rhythm,
        scope.own_file(record_name(scope.id)).exists(),
    )


def schedule_loader(unsaved: Schedule | None = None) -> Loader:
    """`raw.schedule`: a row for each day and track, with its puzzle number and its cells as text."""

    def read(scope: AnyGame) -> Iterator[tuple[Any, ...]]:
        schedule = schedule_file(scope).read() if unsaved is None else unsaved
        numbers = {day: number for number, day in enumerate(days_of(schedule), start=1)}
        return ((day, numbers[day], track, list(cells)) for (day, track), cells in sorted(schedule.items()))

    return Loader("schedule", "day date, number integer, track text, cells text[]", read)


def _check_no_day_is_missing(rows: dict[date, Row], path: Path) -> None:
    for earlier, day in pairwise(rows):
        if day - earlier > timedelta(days=1):
            raise UserError(
                f"there is no row for {earlier + timedelta(days=1)}.",
                file=path,
                line=rows[day].line,
                remedy="Every day needs a row, or later puzzles would be renumbered. Add one with just "
                "the date, and `wordworks schedule update` will fill it. A day off goes in the game's holidays.",
            )
