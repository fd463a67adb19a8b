"""The keys of a game's section that say when it has a puzzle, and in what order."""

import re
from datetime import date
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from wordworks.reading.fields import Section
from wordworks.schedule.days import WEEKDAYS, Rhythm

FULL_NAMES = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
ISO_DAY = r"(?:19|2[01])\d\d-\d\d-\d\d"
HOLIDAY = re.compile(rf"({ISO_DAY})(?:\s*(?:\.\.|to|/|–|-)\s*({ISO_DAY}))?")


def weekdays_in(given: Any) -> list[str]:
    """From ["mon", "wed"], "mon-fri" or "Monday, Wednesday"."""
    pieces = re.split(r"[\s,]+", " ".join(map(str, given)) if isinstance(given, list) else str(given))
    chosen = set()
    for piece in filter(None, pieces):
        ends = [_weekday(name) for name in re.split(r"[-–]", piece.lower(), maxsplit=1)]
        chosen |= {(ends[0] + offset) % 7 for offset in range((ends[-1] - ends[0]) % 7 + 1)}
    if not chosen:
        raise ValueError("it should name at least one day")
    return [WEEKDAYS[number] for number in sorted(chosen)]


def _weekday(name: str) -> int:
    for number, full in enumerate(FULL_NAMES):
        if len(name) > 1 and full.startswith(name):
            return number
    raise ValueError(f'"{name}" is not a day. Write days as in mon-fri or mon,wed,fri')


def _holiday(given: Any) -> str:
    match = HOLIDAY.fullmatch("..".join(map(str, given)) if isinstance(given, list) else str(given).strip())
    if not match:
        raise ValueError('a holiday is a day or a range of days, as in "2027-02-15..2027-02-19"')
    first, last = date.fromisoformat(match[1]), date.fromisoformat(match[2] or match[1])
    if last < first:
        raise ValueError("it ends before it begins")
    return f"{first}..{last}"


class DaySettings(Section):
    days: Annotated[list[str], BeforeValidator(weekdays_in)] = list(WEEKDAYS)
    holidays: list[Annotated[str, BeforeValidator(_holiday)]] = []
    after_last: Literal["repeat", "stop"] = "repeat"
    order: Literal["shuffled", "weekly-ramp"] = "shuffled"
    publish_days: Annotated[int, Field(ge=0, le=3660)] | None = None

    @property
    def rhythm(self) -> Rhythm:
        ends = (map(date.fromisoformat, holiday.split("..")) for holiday in self.holidays)
        return Rhythm(
            tuple(self.days), tuple((first, last) for first, last in ends), self.after_last == "stop"
        )
