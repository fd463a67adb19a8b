"""Rewrites a format 1 folder's TOML files. tomlkit keeps the maintainer's comments and layout."""

import tomllib
from typing import Any

import tomlkit
from tomlkit.items import AoT, Table

from wordworks.project.settings.defaults import DEFAULT_GAMES
from wordworks.project.settings.format import FORMAT, FORMAT_1_FOLDERS


def comments_in(text: str) -> list[str]:
    return [line for line in text.splitlines() if line.lstrip().startswith(("#", "//"))]


def settings_in_format_2(text: str) -> str:
    """Moves the sections, and declares the four games in the order that format 1 shows them."""
    settings = tomlkit.parse(text)
    settings["format"] = FORMAT
    games = {game_id: _taken(settings, game_id) for game_id in DEFAULT_GAMES}
    languages = {code: _taken(settings, name) for name, code in FORMAT_1_FOLDERS.items() if name in settings}
    settings.update({"games": games} | ({"languages": languages} if languages else {}))
    return tomlkit.dumps(settings)


def _taken(settings: tomlkit.TOMLDocument, name: str) -> Any:
    section = settings.pop(name, {})
    # One that was written with dotted keys has no header to move.
    return (
        section
        if isinstance(section, Table) and not section.is_super_table()
        else tomlkit.item(section).unwrap()
    )


def without_model(text: str) -> str:
    """Proxle's `model` named a folder that no build needs."""
    settings: Any = tomlkit.parse(text)
    games = settings.get("games")
    for game in games.values() if isinstance(games, dict) else ():
        if isinstance(game, dict):
            game.pop("model", None)
    return tomlkit.dumps(settings)


def with_report(text: str) -> str:
    settings: Any = tomlkit.parse(text)
    settings.setdefault("site", {})["report"] = True
    return tomlkit.dumps(settings)


def own_rounds(text: str, shipped: str, bundled: str) -> tuple[str, int, int]:
    """The text without the rounds that were shipped, how many rounds it keeps, and how many it removes.

    `shipped` is what format 1 had, and `bundled` what there is now.
    """
    old, new = (tomllib.loads(each)["round"] for each in (shipped, bundled))
    ours = set(comments_in(f"{shipped}\n{bundled}"))
    top = tomlkit.parse("".join(f"{line}\n" for line in text.splitlines() if line not in ours))
    rounds, shipped_rounds = top.pop("round", []), old + new
    ids, old_ids, new_ids = ({entry.get("id") for entry in each} for each in (rounds, old, new))
    removed = sorted(old_ids & new_ids - ids)
    if removed:
        top["remove"] = "all" if len(removed) == len(new_ids) else removed
    parts, kept = [top.as_string()], 0
    for entry in rounds:
        if entry.unwrap() in shipped_rounds:
            parts += comments_in(entry.as_string())  # they stand above the next round
        else:
            kept += 1
            parts.append(
                tomlkit.dumps({"round": AoT([entry]) if isinstance(entry, Table) else [entry.unwrap()]})
            )
    written = "\n".join(part.strip() for part in parts if part.strip())
    return written and f"{written}\n", kept, len(removed)
