"""A schedule's first day, length and unplayable days: all that the pages and the build's check need."""

from datetime import date, timedelta
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from wordworks.schedule.file import RUN_UPDATE
from wordworks.schedule.model import unplayable
from wordworks.support.clock import last_frozen_day
from wordworks.support.errors import UserError
from wordworks.support.tabular import and_more
from wordworks.warehouse import Scope

WARNING_DAYS = 90
DAYS_SHOWN = 10
START_AGAIN = (
    "\nIf the site is not published yet, delete the schedule folder, then run `wordworks schedule update`."
)


class Calendar(BaseModel):
    first: date
    length: int
    unplayable: list[tuple[date, str, str]]
    """Day, track and reason."""

    @property
    def last(self) -> date:
        return self.first + timedelta(days=self.length - 1)

    def for_page(self, tracks: list[str]) -> dict[str, Any]:
        withdrawn = {
            track: [(day - self.first).days for day, its_track, _ in self.unplayable if its_track == track]
            for track in tracks
        }
        return {"first": self.first.isoformat(), "length": self.length, "withdrawn": withdrawn}

    def check(self, path: Path) -> list[str]:
        """Refuses unplayable days that can still be changed, and returns warnings about the rest."""
        frozen = last_frozen_day()
        from_the_start = START_AGAIN if self.unplayable and self.unplayable[0][0] == self.first else ""
        if future := [entry for entry in self.unplayable if entry[0] > frozen]:
            raise UserError(
                f"these days cannot be played:{_listed(future)}",
                file=path,
                remedy=f"{RUN_UPDATE} to give them other puzzles.{from_the_start}",
            )
        warnings = []
        if self.unplayable:
            withdrawn = f"{path}: these days have begun, so they are withdrawn:{_listed(self.unplayable)}"
            warnings.append(withdrawn + from_the_start)
        if (self.last - frozen).days < WARNING_DAYS:
            warnings.append(f"{path}: after {self.last} the puzzles repeat. {RUN_UPDATE} to add more.")
        return warnings


def read_calendar(scope: Scope) -> Calendar:
    [(first, length)] = scope.rows("from raw.schedule select min(day), count(distinct day)")
    return Calendar(first=first, length=length, unplayable=unplayable(scope))


def _listed(entries: list[tuple[date, str, str]]) -> str:
    lines = "".join(f"\n  {day}: {reason}" for day, _, reason in entries[:DAYS_SHOWN])
    return lines + and_more(len(entries), DAYS_SHOWN)
