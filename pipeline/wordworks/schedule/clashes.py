"""Keeps a game's words a week away from the same words in the site's other games."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from datetime import date, timedelta
from functools import partial

from wordworks.schedule.file import schedule_file
from wordworks.schedule.model import AnyGame, Puzzle, Slot
from wordworks.schedule.record import Record, movable

YEAR, DAYS_APART = 365, 7
DAYS_WITH_ROOM = 2 * DAYS_APART
"""A word that has been moved stays clear even if its week is then put in another order."""

Taken = Mapping[str, list[date]]
"""The days on which other games have each word."""


def words_taken(others: Iterable[AnyGame]) -> Taken:
    taken = defaultdict(list)
    for scope in others:
        file, words_in = schedule_file(scope), _word_reader(scope)
        for slot, puzzle in file.read(new_tracks=True).items() if file.path.exists() else ():
            for word in words_in(slot, puzzle):
                taken[word].append(slot.day)
    return taken


def without_clashes(scope: AnyGame, record: Record, taken: Taken, begun: date) -> Record:
    """A puzzle that clashes changes places with the nearest one of its weekday for which that is safe, if any is."""
    words_in = _word_reader(scope)

    def clashes(slot: Slot, puzzle: Puzzle, apart: int) -> bool:
        days = (day for word in words_in(slot, puzzle) for day in taken.get(word, ()))
        return any(abs((day - slot.day).days) <= apart for day in days)

    def drawbacks(slot: Slot, other: Slot) -> tuple[bool, timedelta]:
        """A puzzle should not come round again sooner than it did."""
        is_sooner = any(rest(was, to) < rest(was, was) for was, to in ((slot, other), (other, slot)))
        return is_sooner, abs(other.day - slot.day)

    def rest(was: Slot, to: Slot) -> int:
        return min(
            [
                YEAR,
                *(abs((day - to.day).days) for day in days_by_puzzle[result[was].puzzle] if day != was.day),
            ]
        )

    days_by_puzzle = defaultdict(list)
    for slot, each in record.items():
        days_by_puzzle[each.puzzle].append(slot.day)
    result, slots = dict(record), movable(record, begun)
    for slot in (slot for slot in slots if clashes(slot, result[slot].puzzle, DAYS_APART)):
        alike = (
            other for other in slots if other.track == slot.track and (other.day - slot.day).days % 7 == 0
        )
        for other in sorted(alike, key=partial(drawbacks, slot)):
            if not any(
                clashes(to, result[was].puzzle, DAYS_WITH_ROOM) for was, to in ((slot, other), (other, slot))
            ):
                result[slot], result[other] = result[other], result[slot]
                break
    return result


def _word_reader(scope: AnyGame) -> Callable[[Slot, Puzzle], list[str]]:
    tracks, written = scope.schedule.tracks, scope.alphabet.written
    return lambda slot, puzzle: [
        written(cell)
        for column, cell in zip(tracks[slot.track], puzzle, strict=False)
        if cell and column.startswith("word")
    ]
