"""Rewrites TOML files a table at a time, so that the maintainer's comments and layout are kept."""

import re
import tomllib
from typing import Any

import tomlkit

from wordworks.project.defaults import DEFAULT_GAMES
from wordworks.project.formats import FORMAT_1_FOLDERS, Format

NEW_NAMES = {folder: f"languages.{code}" for code, folder in FORMAT_1_FOLDERS.items()} | {
    game_id: f"games.{game_id}" for game_id in DEFAULT_GAMES
}
HEADER = r"""^[ \t]*\[[ \t]*["']?(\w+)["']?"""


def comments_in(text: str) -> list[str]:
    return [line for line in text.splitlines() if line.lstrip().startswith(("#", "//"))]


def settings_in_format_2(text: str) -> str:
    """Renames the sections, and declares the four games in the order that format 1 shows them."""
    old = tomllib.loads(text)
    new = {key: value for key, value in old.items() if key not in NEW_NAMES} | {
        "format": Format.number,
        "games": {game_id: old.get(game_id, {}) for game_id in DEFAULT_GAMES},
    }
    if languages := {code: old[folder] for code, folder in FORMAT_1_FOLDERS.items() if folder in old}:
        new["languages"] = languages

    top, *tables = _split_at(HEADER, text)
    top, count = re.subn(r"(?m)^([ \t]*format[ \t]*=[ \t]*)1", rf"\g<1>{Format.number}", top)
    names = [re.findall(HEADER, table, re.MULTILINE)[0] for table in tables]
    tables += [f"[{game_id}]" for game_id in DEFAULT_GAMES if game_id not in names]
    names += [game_id for game_id in DEFAULT_GAMES if game_id not in names]
    order = {game_id: place for place, game_id in enumerate(DEFAULT_GAMES)}
    renamed = [
        re.sub(HEADER, f"[{NEW_NAMES.get(name, name)}", table, count=1, flags=re.MULTILINE)
        for name, table in sorted(zip(names, tables, strict=True), key=lambda pair: order.get(pair[0], -1))
    ]
    return _joined([f"format = {Format.number}" * (not count), top, *renamed], new, comments_in(text))


def own_rounds(text: str, shipped_texts: list[str]) -> tuple[str, int, int]:
    """The text without the rounds that were shipped, how many rounds it keeps, and how many it removes.

    The first of `shipped_texts` is what format 1 had, and the last is what is bundled now.
    """
    shipped = [tomllib.loads(each)["round"] for each in shipped_texts]
    rounds = tomllib.loads(text).get("round", [])
    own = [entry for entry in rounds if not any(entry in each for each in shipped)]
    old_ids, bundled_ids, ids = (
        {entry["id"] for entry in each} for each in (shipped[0], shipped[-1], rounds)
    )
    removed = sorted(old_ids & bundled_ids - ids)
    remove: dict[str, Any] = (
        {"remove": "all" if len(removed) == len(bundled_ids) else removed} if removed else {}
    )

    our_comments = {line for each in shipped_texts for line in comments_in(each)}
    top, *tables = _split_at(r"^[ \t]*\[\[", "\n".join(x for x in text.splitlines() if x not in our_comments))
    kept = [
        table if _parsed(table) in [{"round": [entry]} for entry in own] else "\n".join(comments_in(table))
        for table in tables
    ]
    comments = [line for line in comments_in(text) if line not in our_comments]
    new = _joined([tomlkit.dumps(remove), top, *kept], remove | ({"round": own} if own else {}), comments)
    return new, len(own), len(removed)


def _split_at(header: str, text: str) -> list[str]:
    """The text above the first table, then each table with the comments just above it."""
    starts = [match.start() for match in re.finditer(rf"(?m)(?:^[ \t]*#.*\n)*{header}", text)]
    return [text[start:end] for start, end in zip([0, *starts], [*starts, None], strict=True)]


def _parsed(text: str) -> dict[str, Any] | None:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return None


def _joined(parts: list[str], meaning: dict[str, Any], comments: list[str]) -> str:
    """A file with dotted keys or inline tables cannot be cut into tables, so it is written afresh."""
    text = "\n\n".join(part.strip("\n") for part in parts if part.strip())
    if _parsed(text) != meaning:
        text = "\n".join([*comments, tomlkit.dumps(meaning)])
    return text and f"{text.rstrip()}\n"
