"""How hard each puzzle is, and weeks that rise from Monday to Saturday."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from statistics import fmean

from wordworks.schedule.model import AnyGame, Puzzle, Slot
from wordworks.schedule.record import Record, movable
from wordworks.warehouse import loader

WEEKDAY_RANKS = (0, 1, 2, 4, 5, 6, 3)
"""From Monday. Sunday's puzzle is a middling one."""


@dataclass(frozen=True)
class Hardness:
    by_key: Mapping[str, float]
    """A kind's stage.hardness. A key is one cell of a puzzle, or all its cells with spaces between."""

    def __call__(self, puzzle: Puzzle) -> float | None:
        known = [self.by_key[key] for key in {*puzzle, " ".join(puzzle)} if key in self.by_key]
        return fmean(known) if known else None


def read_hardness(scope: AnyGame) -> Hardness:
    return Hardness(dict(scope.rows("from stage.hardness")))


def ramp_of(scope: AnyGame) -> Hardness | None:
    return read_hardness(scope) if scope.settings.order == "weekly-ramp" else None


@loader("day date, track text, hardness double")
def hardness(scope: AnyGame) -> Iterator[tuple[date, str, float | None]]:
    of, rows = read_hardness(scope), scope.rows("from raw.schedule select day, track, cells")
    return ((day, track, of(tuple(cells))) for day, track, cells in rows)


def ramped(record: Record, hardness: Hardness, begun: date) -> Record:
    """Each week keeps its puzzles, so none comes round sooner by more than a few days."""
    weeks: defaultdict[tuple[object, ...], list[Slot]] = defaultdict(list)
    for slot in sorted(movable(record, begun), key=lambda slot: WEEKDAY_RANKS[slot.day.weekday()]):
        weeks[slot.track, *slot.day.isocalendar()[:2]].append(slot)
    result = dict(record)
    for slots in weeks.values():
        rising = sorted((record[slot] for slot in slots), key=lambda each: hardness(each.puzzle) or 0)
        result |= zip(slots, rising, strict=True)
    return result
