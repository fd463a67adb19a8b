"""Gives a game's days the words and texts of its own list. Days that have begun take only corrections."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import count

from wordworks.reading.own_words import Entry
from wordworks.schedule.days import ONE_DAY
from wordworks.schedule.list_edits import describe_edits, same_rows
from wordworks.schedule.model import Puzzle, Slot
from wordworks.schedule.record import Record, Recorded
from wordworks.schedule.state import State
from wordworks.support.errors import UserError


@dataclass
class Layout:
    record: Record
    pinned: set[date] = field(default_factory=set)
    edits: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def lay_out(state: State, begun: date, start: date) -> Layout:
    """After the days that have begun come the entries that have a day, the pinned days, and the rest in order."""
    layout, played = Layout({}), state.played(begun)
    listed = _entries_by_slot(state, begun, layout)
    waiting = dict.fromkeys(state.entries)
    for slot, recorded in played.items():
        layout.record[slot] = recorded.corrected(listed[slot]) if slot in listed else recorded.unlisted
        if slot in listed:
            waiting.pop(listed[slot], None)

    def place(day: date, entry: Entry) -> None:
        layout.record[Slot(day)] = Recorded.of(entry) if entry in waiting else Recorded.of(entry).unlisted
        waiting.pop(entry, None)

    for entry in state.entries:
        if entry.day and entry.day > begun:
            if state.rhythm.is_holiday(entry.day):
                cause = f"row {entry.row} of the list gives {entry.spelling} the day {entry.day}, which is a holiday."
                raise UserError(cause, remedy="Change or clear that date, or the holiday.")
            place(entry.day, entry)
    for day, chosen in _chosen_by_hand(state, listed, begun):
        if Slot(day) in layout.record or not state.rhythm.is_on(day):
            reason = "the list gives it another word" if Slot(day) in layout.record else "it is a day off"
            layout.warnings.append(f"{chosen.spelling} is no longer pinned to {day}: {reason}.")
            continue
        layout.pinned.add(day)
        # Of several rows with these letters: one that is still to be played, and then the one that is spelt so.
        twins = [entry for entry in state.entries if entry.word == chosen.word]
        twins.sort(
            key=lambda x: (x.spelling.lower() != chosen.spelling.lower(), x not in waiting, x != chosen)
        )
        place(day, twins[0] if twins else chosen)
    days = (max(start, begun + ONE_DAY) + timedelta(days=offset) for offset in count())
    free = (day for day in days if state.rhythm.is_on(day) and Slot(day) not in layout.record)
    for entry in list(waiting):
        place(day := next(free), entry)
        if entry.day:
            layout.warnings.append(
                f"{entry.day} has begun, so {entry.spelling} (row {entry.row}) comes on {day}."
            )
    return layout


def _entries_by_slot(state: State, begun: date, layout: Layout) -> dict[Slot, Entry]:
    """The row that each recorded day has in the list as it is now. It also notes the edits."""
    slots = sorted(
        (slot for slot, each in state.record.items() if each.row), key=lambda x: (state.record[x].row, x)
    )
    old, new = [state.record[slot] for slot in slots], sorted(state.entries, key=lambda entry: entry.row)
    played = {at for at, slot in enumerate(slots) if slot.day <= begun}
    pairs = same_rows(old, new, played)
    # A played word that is given a day to come is played again.
    pairs = {i: j for i, j in pairs.items() if i not in played or (new[j].day or begun) <= begun}
    layout.edits += describe_edits(old, new, pairs, played) if state.record else []
    return {slots[i]: new[j] for i, j in pairs.items()}


def _chosen_by_hand(state: State, listed: dict[Slot, Entry], begun: date) -> Iterator[tuple[date, Entry]]:
    """The pinned days to come, and those on which the schedule was edited. A pin goes when its row does."""
    for slot, (word,) in sorted(state.schedule.items()):
        recorded = state.record.get(slot)
        is_edited = recorded is None or recorded.puzzle != (word,)
        if slot.day <= begun or not word or not (is_edited or slot.day in state.pinned):
            continue
        if is_edited or not (recorded and recorded.row):
            yield slot.day, Entry(0, word, state.spellings[slot.day])
        elif slot in listed:
            yield slot.day, listed[slot]


def with_texts(record: Record, entries: list[Entry], begun: date) -> Record:
    """For a game that deals from its list. A day to come is dropped if its word has left the list."""
    by_word: dict[Puzzle, Entry] = {(entry.word,): entry for entry in reversed(entries)}
    result = {}
    for slot, recorded in record.items():
        if entry := by_word.get(recorded.puzzle):
            is_fixed = slot.day <= begun and recorded.spelling
            result[slot] = (
                recorded.corrected(entry) if is_fixed else Recorded.of(entry)._replace(pinned=recorded.pinned)
            )
        elif slot.day <= begun or not recorded.row:
            result[slot] = recorded.unlisted
    return result
