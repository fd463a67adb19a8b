"""Reads a column of dates as a spreadsheet may have rewritten them. Day and month are never guessed."""

import re
from datetime import date, timedelta
from functools import cache
from pathlib import Path

from wordworks.reading.headings import heading_key
from wordworks.support.errors import UserError

ALWAYS_KNOWN = ("en", "fr")
"""Months may be named in these languages, besides the game's own."""
TIME_OF_DAY = re.compile(r"[T ]\d{1,2}:\d\d.*$")
SPREADSHEET_EPOCH = date(1899, 12, 30)
WRITE_ISO = "Write dates as YYYY-MM-DD (in a spreadsheet, give the column that format)."

Readings = dict[str, date]
"""A cell's date under each order that fits it: "day first", "month first" or both."""
ORDERS = ("day first", "month first")


def read_dates(cells: list[tuple[int, str]], path: Path, language: str) -> list[date]:
    """Takes (line, text) pairs. One date that fits a single order, such as 25/12, settles the column."""
    readings = [_readings(text, language) for _, text in cells]
    orders = set(ORDERS)
    for (line, text), reading in zip(cells, readings, strict=True):
        if not reading:
            raise UserError(f"{text[:40]!r} is not a date.", file=path, line=line, remedy=WRITE_ISO)
        orders &= set(reading)
        if not orders:
            cause = f"{text!r} has day and month in another order than the dates above it."
            raise UserError(cause, file=path, line=line, remedy=WRITE_ISO)
    for (line, text), reading in zip(cells, readings, strict=True):
        if len(meanings := sorted({reading[order] for order in orders})) > 1:
            cause = f"{text!r} could be {meanings[0]} or {meanings[1]}."
            raise UserError(cause, file=path, line=line, remedy=WRITE_ISO)
    return [reading[min(orders)] for reading in readings]


def _readings(text: str, language: str) -> Readings:
    text = TIME_OF_DAY.sub("", text.strip())
    numbers = re.findall(r"[0-9]+", text)
    months = {
        month
        for start in map(heading_key, re.findall(r"[^\s\d.,/-]{3,}", text))
        for name, month in _months(language)
        if start and name.startswith(start)
    }
    if re.fullmatch(r"[3-7][0-9]{4}([.,]0+)?", text):
        return dict.fromkeys(ORDERS, SPREADSHEET_EPOCH + timedelta(days=int(numbers[0])))
    if re.fullmatch(r"[0-9]{8}", text):
        numbers = [text[:4], text[4:6], text[6:]]
    if len(months) == 1 and len(numbers) == 2:
        day, year = reversed(numbers) if len(numbers[0]) == 4 else numbers
        return _valid(dict.fromkeys(ORDERS, (year, str(months.pop()), day)))
    if months or len(numbers) != 3:
        return {}
    first, second, third = numbers
    if len(first) == 4:
        return _valid(dict.fromkeys(ORDERS, (first, second, third)))
    return _valid({"day first": (third, second, first), "month first": (third, first, second)})


@cache
def _months(language: str) -> list[tuple[str, int]]:
    from babel import Locale, localedata  # slow to import

    return [
        (heading_key(name), month)
        for code in (*ALWAYS_KNOWN, language)
        if localedata.exists(code)
        for context in ("format", "stand-alone")
        for month, name in Locale.parse(code).months[context]["wide"].items()
    ]


def _valid(candidates: dict[str, tuple[str, str, str]]) -> Readings:
    readings = {}
    for order, (year, month, day) in candidates.items():
        try:
            reading = date(int(f"20{year}" if len(year) == 2 else year), int(month), int(day))
        except (ValueError, OverflowError):
            continue
        if 1970 <= reading.year < 2200:
            readings[order] = reading
    return readings
