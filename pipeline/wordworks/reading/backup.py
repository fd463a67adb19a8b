"""Reads the site's backup file, which core/saving/backup.ts writes."""

import json
import re
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from pydantic_core import SchemaValidator, ValidationError
from pydantic_core import core_schema as schema

from wordworks.reading.text import read_text
from wordworks.support.errors import UserError

FORMAT = 1
MAX_BYTES = 20_000_000
LAST_SECOND = 8.64e12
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


def _text(pattern: str) -> schema.CoreSchema:
    return schema.str_schema(pattern=f"^{pattern}$", strict=True)


def _number(lowest: float | None = None, highest: float | None = None) -> schema.CoreSchema:
    return schema.float_schema(ge=lowest, le=highest, allow_inf_nan=False, strict=True)


def _object(**fields: schema.CoreSchema) -> schema.CoreSchema:
    optional = ("puzzle", "result")
    return schema.typed_dict_schema(
        {name: schema.typed_dict_field(each, required=name not in optional) for name, each in fields.items()}
    )


# These use pydantic's core alone: its models take too long to import before the terminal's first prompt.
_PLAY = _object(
    id=_text(r"[A-Za-z0-9_/-]{1,60}"),
    mode=_text("[a-z]{1,20}"),
    puzzle=schema.any_schema(),
    moves=schema.list_schema(schema.is_instance_schema(str), strict=True),
    at=_number(0, LAST_SECOND),
    result=_object(won=schema.bool_schema(strict=True), score=_number()),
)
_GAMES = schema.dict_schema(_text("[A-Za-z0-9_:-]{1,60}"), schema.list_schema(_PLAY, strict=True))
_PLAY_VALIDATOR = SchemaValidator(_PLAY)
_BACKUP_VALIDATOR = SchemaValidator(_object(format=_number(FORMAT, FORMAT), games=_GAMES))
EXPECTED = {
    "format": str(FORMAT),
    "games": "an object",
    "id": "up to 60 letters, digits, _, / and -",
    "mode": "a word such as daily",
    "moves": "a list of strings",
    "at": "a time in seconds since 1970",
    "result": "an object",
    "won": "true or false",
    "score": "a number",
}


def read_backup(path: Path) -> dict[str, list[Play]]:
    """Each game's saves, finished or not, oldest first. Like the site, it takes all of a file or none."""
    backup = _read_json(path)
    if not isinstance(backup, dict) or backup.get("app") != "wordworks":
        raise UserError("this is not a Wordworks backup.", file=path, remedy=EXPORT_AGAIN)
    if isinstance(version := backup.get("format"), int | float) and version >= FORMAT + 1:
        raise UserError(
            f"this backup is from a newer version (format {version}, not {FORMAT}).",
            file=path,
            remedy="Upgrade Wordworks to read it.",
        )
    try:
        _BACKUP_VALIDATOR.validate_python(backup)
    except ValidationError as error:
        problem = _problem(error.errors()[0]["loc"])
        raise UserError(f"this backup is damaged: {problem}.", file=path, remedy=EXPORT_AGAIN) from None
    return {game: distinct([_play(saved) for saved in saves]) for game, saves in backup["games"].items()}


def parse_play(saved: Any) -> Play:
    """Raises a ValueError if it is not a saved game."""
    _PLAY_VALIDATOR.validate_python(saved)
    return _play(saved)


def _play(saved: dict[str, Any]) -> Play:
    result = Result(saved["result"]["won"], saved["result"]["score"]) if "result" in saved else None
    return Play(saved["id"], saved["mode"], saved.get("puzzle"), tuple(saved["moves"]), saved["at"], result)


def _problem(location: tuple[str | int, ...]) -> str:
    match location:
        case (_, str(game), "[key]"):
            return f"{game[:60]!r} is not the name of a game"
        case (_, game):
            return f'"{game}" must be a list'
        case (_, game, int(index)):
            return f"in {game}'s game {index + 1}, it is not an object"
        case (_, game, int(index), *inside):
            key = [part for part in inside if isinstance(part, str)][-1]
            return f"""in {game}'s game {index + 1}, "{key}" must be {EXPECTED[key]}"""
    return f'"{location[0]}" must be {EXPECTED[str(location[0])]}'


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


def distinct(plays: list[Play]) -> list[Play]:
    """One save for each id, oldest first: the first to be finished, a daily before any other; or else the furthest."""
    kept: dict[str, Play] = {}
    for play in sorted(plays, key=lambda play: play.at):
        here = kept.get(play.id)
        is_further = here and not here.result and (play.result or len(play.moves) > len(here.moves))
        if not here or is_further or (play.result and play.mode == "daily" != here.mode):
            kept[play.id] = play
    # The sort is stable, so games that end in the same instant keep the order that they came in.
    return sorted(kept.values(), key=lambda play: play.at)


def named_backup(argument: str) -> tuple[str, Path]:
    """NAME=FILE, or a file that gives its own name. A file may have = in its name."""
    name, equals, file = argument.partition("=")
    if not equals or Path(argument).exists():
        return Path(argument).stem, Path(argument)
    if not name.strip() or not file:
        raise UserError(f'"{argument}" needs a name before the = and a file after it.')
    # Most shells leave a ~ alone after the =.
    return name.strip(), Path(file).expanduser() if file.startswith("~/") else Path(file)
