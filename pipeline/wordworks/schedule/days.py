"""Which days have a puzzle, and its number. The browser's twin is core/calendar.ts."""

from dataclasses import dataclass
from datetime import date, timedelta

WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
EVERY_DAY = "1" * len(WEEKDAYS)
ONE_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Rhythm:
    """The days on which the settings want a puzzle."""

    weekdays: tuple[str, ...] = WEEKDAYS
    holidays: tuple[tuple[date, date], ...] = ()
    stops: bool = False
    """After its last puzzle, the schedule does not start again."""

    def is_on(self, day: date) -> bool:
        return WEEKDAYS[day.weekday()] in self.weekdays and not self.is_holiday(day)

    def is_holiday(self, day: date) -> bool:
        return any(first <= day <= last for first, last in self.holidays)

    @property
    def has_days_off(self) -> bool:
        return self.weekdays != WEEKDAYS or bool(self.holidays)


@dataclass(frozen=True)
class Days:
    first: date
    length: int
    """The schedule's rows."""
    pattern: str = EVERY_DAY
    """For each day from the first, 1 if it has a puzzle. After that, its last week repeats."""
    stops: bool = False

    @classmethod
    def of(cls, scheduled: list[date], rhythm: Rhythm) -> "Days":
        """`scheduled` are the days of the rows, in order. After them, the rhythm says which days are on."""
        first, last, rows = scheduled[0], scheduled[-1], set(scheduled)
        end = max([last, *(day for _, day in rhythm.holidays)]) + timedelta(weeks=1)
        marks = (day in rows if day <= last else rhythm.is_on(day) for day in days_between(first, end))
        pattern = "".join("01"[mark] for mark in marks)
        while len(pattern) > 7 and pattern[-8] == pattern[-1]:
            pattern = pattern[:-1]
        return cls(first, len(scheduled), pattern, rhythm.stops)

    def count(self, day: date) -> int:
        """How many puzzles came before this day, had the schedule never stopped."""
        return self._marks(day)[:-1].count("1")

    def row(self, day: date) -> int | None:
        """None if the day has no puzzle. Past its last row a schedule wraps round, unless it stops."""
        if not self._marks(day).endswith("1") or (self.stops and self.count(day) >= self.length):
            return None
        return self.count(day) % self.length

    def number(self, day: date) -> int:
        return self.count(day) + 1

    def following(self, day: date) -> date | None:
        """The next day that has a puzzle."""
        start = max(day + ONE_DAY, self.first)
        later = days_between(start, start + timedelta(days=len(self.pattern)))
        return next((each for each in later if self.row(each) is not None), None)

    def _marks(self, day: date) -> str:
        span = max(0, (day - self.first).days + 1)
        return (self.pattern + self.pattern[-7:] * (span // 7))[:span]


def days_between(first: date, last: date) -> list[date]:
    return [first + timedelta(days=offset) for offset in range((last - first).days + 1)]
