"""Reads the site's backup file, which core/saving/backup.ts writes."""

import json
import re
import sys
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from wordworks.errors import UserError
from wordworks.reading.text import read_text

FORMAT = 1
MAX_BYTES = 20_000_000
LAST_SECOND = 8.64e12
GAME_NAME = re.compile(r"[\w:-]{1,60}", re.ASCII)
ID = re.compile(r"[\w/-]{1,60}", re.ASCII)
MODE = re.compile(r"[a-z]{1,20}")
DAY = re.compile(r"\d{4}-\d\d-\d\d")
EXPORT_AGAIN = "Make one on the site with Export backup."


@dataclass(frozen=True)
class Result:
    won: bool
    score: float


@dataclass(frozen=True)
class Play:
    """A saved game, as in core/saving/play.ts."""

    id: str
    mode: str
    puzzle: Any
    """Its shape is the game's own, and is not checked here."""
    moves: tuple[str, ...]
    at: float
    """When the last move was made, in seconds since 1970."""
    result: Result | None = None

    @property
    def day(self) -> date | None:
        """The day of a scheduled puzzle, whose id starts with it."""
        try:
            return date.fromisoformat(self.id[:10]) if DAY.match(self.id) else None
        except ValueError:
            return None


def read_backup(path: Path) -> dict[str, list[Play]]:
    """Each game's saves, finished or not, oldest first. Like the site, it takes all of a file or none."""
    backup = _read_json(path)
    if not isinstance(backup, dict) or backup.get("app") != "wordworks":
        raise UserError("this is not a Wordworks backup.", file=path, remedy=EXPORT_AGAIN)
    version = backup.get("format")
    if _is_number(version, FORMAT + 1):
        raise UserError(
            f"this backup is from a newer version (format {version}, not {FORMAT}).",
            file=path,
            remedy="Upgrade Wordworks to read it.",
        )
    try:
        _require(_is_number(version, FORMAT, FORMAT), "format", str(FORMAT))
        _require(isinstance(backup.get("games"), dict), "games", "an object")
        return {game: _read_plays(game, saves) for game, saves in backup["games"].items()}
    except ValueError as problem:
        raise UserError(f"this backup is damaged: {problem}.", file=path, remedy=EXPORT_AGAIN) from None


def parse_play(saved: Any) -> Play:
    """Raises a ValueError that names the field at fault."""
    if not isinstance(saved, dict):
        raise ValueError("it is not an object")
    _require(_matches(ID, saved.get("id")), "id", "up to 60 letters, digits, _, / and -")
    _require(_matches(MODE, saved.get("mode")), "mode", "a word such as daily")
    moves = saved.get("moves")
    if not isinstance(moves, list) or not all(isinstance(move, str) for move in moves):
        raise ValueError('"moves" must be a list of strings')
    _require(_is_number(saved.get("at"), 0, LAST_SECOND), "at", "a time in seconds since 1970")
    result = _parse_result(saved["result"]) if "result" in saved else None
    return Play(saved["id"], saved["mode"], saved.get("puzzle"), tuple(moves), saved["at"], result)


def _read_json(path: Path) -> Any:
    if path.is_file() and path.stat().st_size > MAX_BYTES:
        raise UserError(f"it is too large to be a backup: the limit is {MAX_BYTES // 10**6} MB.", file=path)
    try:
        text = read_text(path)
    except UserError as error:
        # Its usual remedy, saving as CSV, would be wrong here.
        raise UserError(error.cause, file=path, remedy=EXPORT_AGAIN if path.is_file() else None) from None
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if not text.strip():
            raise UserError("the file is empty.", file=path, remedy=EXPORT_AGAIN) from None
        what = "this backup is cut short or damaged" if '"wordworks"' in text else "this is not a backup"
        raise UserError(
            f"{what}: it is not valid JSON at column {error.colno}.",
            file=path,
            line=error.lineno,
            remedy=EXPORT_AGAIN,
        ) from None
    except (ValueError, RecursionError):
        raise UserError(
            "this is not a backup: it nests too deeply or has an endless number.",
            file=path,
            remedy=EXPORT_AGAIN,
        ) from None


def _read_plays(game: str, saves: Any) -> list[Play]:
    if not GAME_NAME.fullmatch(game):
        raise ValueError(f"{game[:60]!r} is not the name of a game")
    _require(isinstance(saves, list), game, "a list")
    plays = []
    for number, saved in enumerate(saves, start=1):
        try:
            plays.append(parse_play(saved))
        except ValueError as problem:
            raise ValueError(f"in {game}'s game {number}, {problem}") from None
    return distinct(plays)


def distinct(plays: list[Play]) -> list[Play]:
    """One save for each id, oldest first: the first to be finished, or else the one that got furthest."""
    kept: dict[str, Play] = {}
    for play in sorted(plays, key=lambda play: play.at):
        here = kept.get(play.id)
        if not here or (not here.result and (play.result or len(play.moves) > len(here.moves))):
            kept[play.id] = play
    # The sort is stable, so games that end in the same instant keep the order that they came in.
    return sorted(kept.values(), key=lambda play: play.at)


def _parse_result(result: Any) -> Result:
    _require(isinstance(result, dict), "result", "an object")
    _require(isinstance(result.get("won"), bool), "won", "true or false")
    _require(_is_number(result.get("score"), -sys.float_info.max), "score", "a number")
    return Result(result["won"], result["score"])


def _require(holds: bool, key: str, expected: str) -> None:
    if not holds:
        raise ValueError(f'"{key}" must be {expected}')


def _matches(pattern: re.Pattern[str], value: Any) -> bool:
    return isinstance(value, str) and pattern.fullmatch(value) is not None


def _is_number(value: Any, lowest: float, highest: float = sys.float_info.max) -> bool:
    return type(value) in (int, float) and lowest <= value <= highest


def named_backup(argument: str) -> tuple[str, Path]:
    """NAME=FILE, or a file that gives its own name. A file may have = in its name."""
    name, equals, file = argument.partition("=")
    if not equals or Path(argument).exists():
        return Path(argument).stem, Path(argument)
    if not name.strip() or not file:
        raise UserError(f'"{argument}" needs a name before the = and a file after it.')
    # Most shells leave a ~ alone after the =.
    return name.strip(), Path(file).expanduser() if file.startswith("~/") else Path(file)
