"""A game's record: each day's puzzle as Wordworks last accepted it, with the texts that its list gave it.

People edit the schedule and the list. Only commands write the record, so it can tell what those edits changed.
"""

import json
import re
from datetime import date
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from wordworks.languages.alphabet import Alphabet
from wordworks.reading.own_words import Entry
from wordworks.reading.text import read_text
from wordworks.schedule.model import Puzzle, Slot
from wordworks.support import atomic
from wordworks.support.errors import UserError

HEADER = {"format": 1, "note": "Written by `wordworks schedule`. Commit it, and never edit it."}


class Recorded(NamedTuple):
    puzzle: Puzzle
    spelling: str = ""
    clue: str = ""
    definition: str = ""
    message: str = ""
    set: str = ""
    respelt: str = ""
    """How the list has the word now, if its letters were corrected after its day began."""
    row: int | None = None
    """Its row in the list, while it has one."""
    pinned: bool = False
    """It was chosen by hand, in a game whose days are dealt."""

    @classmethod
    def of(cls, entry: Entry) -> "Recorded":
        texts = entry.spelling, entry.clue, entry.definition, entry.message, entry.set
        return cls((entry.word,), *texts, row=entry.row)

    def corrected(self, entry: Entry) -> "Recorded":
        """For a day that has begun. Its letters, clue and message stay."""
        has_same_letters = (entry.word,) == self.puzzle
        return self._replace(
            spelling=entry.spelling if has_same_letters else self.spelling,
            respelt="" if has_same_letters else entry.spelling,
            definition=entry.definition or self.definition,
            set=entry.set or self.set,
            row=entry.row,
        )

    @property
    def listed_as(self) -> str:
        return self.respelt or self.spelling

    @property
    def unlisted(self) -> "Recorded":
        return self if self.row is None else self._replace(row=None)


Record = dict[Slot, Recorded]


def movable(record: Record, begun: date) -> list[Slot]:
    return sorted(slot for slot, each in record.items() if slot.day > begun and not each.pinned)


def record_name(game_id: str) -> str:
    return f"record/{game_id}.jsonl"


def game_of_record(path: Path) -> str:
    """The id that it was written under."""
    found = re.search(r'"game":"([^"]+)"', read_text(path).partition("\n")[0])
    return found[1] if found else path.stem


def read_record(path: Path, alphabet: Alphabet) -> Record | None:
    """None if there is no such file."""
    if not path.exists():
        return None
    record: Record = {}
    for number, line in enumerate(read_text(path).strip().split("\n"), start=1):
        try:
            day = json.loads(line)
            if number == 1 and day["format"] != HEADER["format"]:
                raise UserError(
                    "this record is from a later Wordworks.", file=path, remedy="Install that one."
                )
            for track, cells in day["puzzles"].items() if number > 1 else ():
                puzzle = tuple(alphabet.fold(cell) or cell for cell in cells)
                texts = day.get("texts", {}).get(track, {})
                record[Slot(date.fromisoformat(day["day"]), track)] = Recorded(puzzle, **texts)
        except (ValueError, LookupError, TypeError, AttributeError):
            raise UserError(
                "this record is damaged.", file=path, line=number, remedy="Restore it from git."
            ) from None
    return record


def write_record(path: Path, game_id: str, record: Record, alphabet: Alphabet) -> None:
    lines: list[dict[str, Any]] = [HEADER | {"game": game_id}]
    for day, slots in groupby(sorted(record), key=lambda slot: slot.day):
        tracks = {slot.track: record[slot] for slot in slots}
        puzzles = {track: list(map(alphabet.written, each.puzzle)) for track, each in tracks.items()}
        texts = {
            track: {name: value for name, value in each._asdict().items() if value and name != "puzzle"}
            for track, each in tracks.items()
            if each.spelling or each.pinned
        }
        lines.append({"day": str(day), "puzzles": puzzles} | ({"texts": texts} if texts else {}))
    atomic.write_text(
        path, "".join(json.dumps(line, ensure_ascii=False, separators=(",", ":")) + "\n" for line in lines)
    )
