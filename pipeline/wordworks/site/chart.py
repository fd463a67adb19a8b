"""A chart's content. site_template/pages/report draws it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple


class Row(NamedTuple):
    label: str
    values: list[int]
    """One for each of the chart's series."""


@dataclass(frozen=True, kw_only=True)
class Chart:
    title: str
    sentence: str
    """What it shows."""
    shape: Literal["bars", "columns"] = "bars"
    """Bars stack their series; columns give each a panel."""
    axis: str
    """What the rows are."""
    series: list[str]
    ordered: bool = False
    """The series are steps of one scale, and are coloured as such."""
    unit: str = ""
    rows: list[Row]


class Section(NamedTuple):
    anchor: str
    title: str
    charts: list[Chart]


def rows_of(records: Iterable[Sequence[Any]]) -> list[Row]:
    return [Row(label=str(label), values=values) for label, *values in records]


def share(part: int, whole: int) -> str:
    return f"{part / max(whole, 1):.0%}"
