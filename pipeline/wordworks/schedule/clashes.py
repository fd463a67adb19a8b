"""Keeps a game's words a week away from the same words in the site's other games."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from datetime import date

from wordworks.schedule.file import schedule_file
from wordworks.schedule.model import AnyGame, Puzzle, Slot
from wordworks.schedule.record import Record, movable

DAYS_APART = 7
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

    result, slots = dict(record), movable(record, begun)
    for slot in (slot for slot in slots if clashes(slot, result[slot].puzzle, DAYS_APART)):
        alike = (
            other for other in slots if other.track == slot.track and (other.day - slot.day).days % 7 == 0
        )
        for other in sorted(alike, key=lambda other: abs(other.day - slot.day)):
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
