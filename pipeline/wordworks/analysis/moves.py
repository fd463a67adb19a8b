"""Helps a kind to turn its saved moves into columns of `plays`."""

import re
from typing import Any

from wordworks.reading.backup import Play

Columns = dict[str, Any]

WORD = re.compile(r"[a-z\xa0-\ud7ff\ue000-\uffff]+")
"""Of any alphabet, as in core/rules.ts."""
COMMANDS = {"-quit": "quit", "-skip": "skip", "-undo": "undo"}


def guess(move: str) -> Columns:
    return {"kind": "guess", "word": move} if WORD.fullmatch(move) else {}


def puzzle_field(play: Play, name: str, kind: type) -> Any:
    value = play.puzzle.get(name) if isinstance(play.puzzle, dict) else None
    return value if type(value) is kind else None
