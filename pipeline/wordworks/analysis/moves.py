"""What each game's saved moves mean, as columns of `plays`. The formats are those of each rules.ts."""

import re
from collections.abc import Callable
from typing import Any

from wordworks.reading.backup import Play

Columns = dict[str, Any]

WORD = re.compile(r"[a-z]+")
VERDICT = re.compile(r"=[01]+")
PLACED_WORD = re.compile(r"([0-2])([a-z]{3,5})(?: ([0-9]{1,3}) .*)?")
COMMANDS = {"-quit": "quit", "-skip": "skip", "-undo": "undo"}


def describe_move(game: str, play: Play, position: int) -> Columns:
    """A backup can hold anything, so what has the wrong shape is left null instead of being refused."""
    move = play.moves[position]
    specific = READERS[game](play, position) if game in READERS else {}
    return {"kind": COMMANDS.get(move, "other"), "move": move} | specific


def _wordle(play: Play, position: int) -> Columns:
    return {"answer": _field(play, "answer", str)} | _guess(play.moves[position])


def _biggest(play: Play, position: int) -> Columns:
    ids = play.puzzle if isinstance(play.puzzle, list) else []
    if position >= len(ids):
        return {"kind": "verdict"} if VERDICT.fullmatch(play.moves[position]) else {}
    guess = _guess(play.moves[position])
    marks = play.moves[-1][1:] if VERDICT.fullmatch(play.moves[-1]) else ""
    return guess | {
        "round_id": ids[position] if type(ids[position]) is int else None,
        "valid": marks[position] == "1" if guess and len(marks) == len(ids) else None,
    }


def _cacaple(play: Play, position: int) -> Columns:
    move = play.moves[position]
    columns = {
        name: _field(play, name, kind) for name, kind in (("start", str), ("target", str), ("par", int))
    }
    if move.startswith("?") and WORD.fullmatch(move[1:]):
        return columns | {"kind": "hint", "word": move[1:]}
    return columns | _guess(move)


def _proxle(play: Play, position: int) -> Columns:
    columns = {"answer": _field(play, "word", str)}
    if not (placed := PLACED_WORD.fullmatch(play.moves[position])):
        return columns
    slot, word, degrees = placed.groups()
    # The answer itself is saved with no reading, and is shown as 100.
    temperature = 100 if word == columns["answer"] else degrees and int(degrees)
    return columns | _guess(word) | {"slot": int(slot), "temperature": temperature}


def _guess(move: str) -> Columns:
    return {"kind": "guess", "word": move} if WORD.fullmatch(move) else {}


def _field(play: Play, name: str, kind: type) -> Any:
    value = play.puzzle.get(name) if isinstance(play.puzzle, dict) else None
    return value if type(value) is kind else None


READERS: dict[str, Callable[[Play, int], Columns]] = {
    "wordle": _wordle,
    "biggest": _biggest,
    "cacaple": _cacaple,
    "proxle": _proxle,
}
