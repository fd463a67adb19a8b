"""Gives a game another id, and notices one that was changed by hand."""

import re
import shutil
import tempfile
from pathlib import Path
from typing import Any

import tomlkit

from wordworks.project.project import Game, Project
from wordworks.project.settings.defaults import DEFAULT_GAMES, with_defaults
from wordworks.project.settings.reader import open_project, settings_file
from wordworks.reading.text import read_text
from wordworks.schedule.file import schedule_name
from wordworks.schedule.record import game_of_record, record_name
from wordworks.support import atomic
from wordworks.support.errors import UserError, did_you_mean
from wordworks.support.locations import CONFIG_NAME


def refuse_a_changed_id(project: Project, game: Game) -> None:
    """Otherwise its puzzles would start again at No. 1, and every player's streak with them."""
    folder = project.layers.site
    known = {each.id for each in project.declared} | set(game.settings.former_ids)
    if (record := folder / record_name(game.id)).exists():
        strays = {game_of_record(record)} - known
        way_out = f"If it is a copy for a new game, delete {record}."
    else:
        columns = game.kind.schedule(game.settings).columns
        alike = {path.stem for path in folder.glob("schedule/*.csv") if _has_columns(path, columns)}
        moved = {
            path.stem
            for path in folder.glob("record/*.jsonl")
            if not (folder / schedule_name(path.stem)).exists()
        }
        strays = (moved if game.id in alike else alike) - known
        way_out = "If that game is gone for good, delete its files in schedule/ and record/."
    for old in sorted(strays):
        raise UserError(
            f'the id "{old}" seems to have become "{game.id}". Its address, schedule and saved games would be lost.',
            file=folder / CONFIG_NAME,
            remedy=f"Run `wordworks rename {old} {game.id}`. {way_out}",
        )


def _has_columns(path: Path, columns: list[str]) -> bool:
    header = next((line for line in read_text(path).splitlines() if line.lower().startswith("day")), "")
    return "." not in path.stem and header.split(",")[1 : 1 + len(columns)] == columns


def rename_game(folder: Path, old: str, new: str) -> None:
    """It also finishes a renaming that was begun by hand."""
    text = _settings_with(folder, old, new)
    with tempfile.TemporaryDirectory() as scratch:
        (Path(scratch) / CONFIG_NAME).write_text(text, encoding="utf-8")
        if (folder / "languages").is_dir():
            shutil.copytree(folder / "languages", Path(scratch) / "languages")
        try:
            open_project(Path(scratch), home=folder)
        except UserError as error:
            raise UserError(str(error).replace(scratch, str(folder))) from None
    moves = {folder / name(old): folder / name(new) for name in (schedule_name, record_name)}
    for taken in (target for source, target in moves.items() if source.exists() and target.exists()):
        raise UserError("this exists already.", file=taken, remedy="Move it away, or choose another id.")
    atomic.write_text(folder / CONFIG_NAME, text)
    for source in filter(Path.exists, moves):
        source.rename(moves[source])


def _settings_with(folder: Path, old: str, new: str) -> str:
    file = settings_file(folder)
    text = (
        file.text
        if file.data.get("games")
        else file.text + "".join(f"\n[games.{each}]\n" for each in DEFAULT_GAMES)
    )
    settings: Any = tomlkit.parse(text)
    games = settings["games"]
    if old in games and new in games:
        raise UserError(f'there is a game called "{new}" already.', file=file.path)
    traces = (
        folder / schedule_name(old),
        *(path for path in folder.glob("record/*.jsonl") if game_of_record(path) == old),
    )
    if old not in games and not (new in games and any(path.exists() for path in traces)):
        raise UserError(f'there is no game called "{old}".', remedy=did_you_mean(old, games))
    section = games[old if old in games else new]
    # The old id may have implied the kind, the language and the title.
    section.update(
        {key: value for key, value in with_defaults(old, section.unwrap()).items() if key not in section}
    )
    section["former_ids"] = list(dict.fromkeys([*section.get("former_ids", []), old]))
    # tomlkit cannot rename a table in its place.
    renamed = re.sub(
        rf"""(?m)^(\s*\[\s*games\s*\.\s*["']?){re.escape(old)}(?=["']?\s*[.\]])""",
        lambda found: found[1] + new,
        tomlkit.dumps(settings),
    )
    if re.fullmatch(r"[\w-]+", new, re.ASCII) and new in tomlkit.parse(renamed).unwrap()["games"]:
        return renamed
    remedy = f"An id has up to 30 of a-z, 0-9, - and _. The game needs a heading of its own, [games.{old}]."
    raise UserError(f'"{old}" cannot become "{new}".', file=file.path, remedy=remedy)
