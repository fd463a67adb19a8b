"""Keeps a game's words a week away from the same words in the site's other games."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import date

from wordworks.schedule.file import schedule_file
from wordworks.schedule.model import AnyGame, Puzzle, Slot
from wordworks.schedule.record import Record

DAYS_APART = 7
DAYS_WITH_ROOM = 2 * DAYS_APART
"""A word that has been moved stays clear even if its week is then put in another order."""

Taken = Mapping[str, list[date]]
"""The days on which other games have each word."""


def words_taken(others: Iterable[AnyGame]) -> Taken:
    taken = defaultdict(list)
    for scope in others:
        file = schedule_file(scope)
        for slot, puzzle in file.read(new_tracks=True).items() if file.path.exists() else ():
            for word in _words(scope, slot, puzzle):
                taken[word].append(slot.day)
    return taken


def without_clashes(scope: AnyGame, record: Record, taken: Taken, can_move: Callable[[date], bool]) -> Record:
    """A puzzle that clashes changes places with the nearest one of its weekday for which that is safe, if any is."""

    def clashes(slot: Slot, puzzle: Puzzle, apart: int) -> bool:
        days = (day for word in _words(scope, slot, puzzle) for day in taken.get(word, ()))
        return any(abs((day - slot.day).days) <= apart for day in days)

    result, movable = dict(record), sorted(slot for slot in record if can_move(slot.day))
    for slot in (slot for slot in movable if clashes(slot, result[slot].puzzle, DAYS_APART)):
        alike = (
            other for other in movable if other.track == slot.track and (other.day - slot.day).days % 7 == 0
        )
        for other in sorted(alike, key=lambda other: abs(other.day - slot.day)):
            if not any(
                clashes(to, result[was].puzzle, DAYS_WITH_ROOM) for was, to in ((slot, other), (other, slot))
            ):
                result[slot], result[other] = result[other], result[slot]
                break
    return result


def _words(scope: AnyGame, slot: Slot, puzzle: Puzzle) -> Iterator[str]:
    cells = zip(scope.schedule.tracks[slot.track], puzzle, strict=False)
    return (scope.alphabet.written(cell) for column, cell in cells if cell and column.startswith("word"))
