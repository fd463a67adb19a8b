"""Turns a working copy of a format 1 folder into format 2."""

import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from wordworks.languages.lists import DEFINITIONS, LISTS
from wordworks.project.settings.format import FORMAT_1_FOLDERS
from wordworks.project.settings.reader import open_project
from wordworks.project.starting.lists import STARTER_LISTS
from wordworks.project.upgrade.own_lines import OwnLines, own_definitions, own_words
from wordworks.project.upgrade.own_toml import own_rounds, settings_in_format_2, without_model
from wordworks.reading.text import read_text
from wordworks.support import atomic
from wordworks.support.errors import UserError
from wordworks.support.locations import CONFIG_NAME
from wordworks.support.plurals import counted

SHIPPED = Path(__file__).with_name("format-1.zip")
ROUNDS = "rounds.toml"
MOVES = {
    f"{folder}/{name}": f"languages/{code}/{name}"
    for folder, code in FORMAT_1_FOLDERS.items()
    for name in (*(f"{each}.txt" for each in LISTS), DEFINITIONS)
} | {f"proxle/{name}.txt": f"proxle/{name}.txt" for name in ("unsuitable", "vague")}
"""Where each list of format 1 goes."""


def convert(folder: Path, bundled: Path) -> Iterator[str]:
    """Yields a line about each change that it makes."""
    atomic.write_text(
        folder / CONFIG_NAME, without_model(settings_in_format_2(read_text(folder / CONFIG_NAME)))
    )
    named = [folder / name for language in open_project(folder, bundled).languages for name in language.files]
    yield f"{CONFIG_NAME}: format 2, with [games.*] and [languages.*] sections"
    with tempfile.TemporaryDirectory() as scratch, zipfile.ZipFile(SHIPPED) as archive:
        archive.extractall(shipped := Path(scratch))
        for old, new in ((old, new) for old, new in MOVES.items() if (folder / old).is_file()):
            if new != old and (folder / new).exists():
                raise UserError(
                    f"{old} would replace this.", file=folder / new, remedy=f"Move its lines into {old}."
                )
            versions = (folder / old, shipped / old, bundled / new)
            own = (
                own_definitions(*versions)
                if old.endswith(".csv")
                else own_words(*versions, shipped / "scratch.txt")
            )
            if folder / old not in named:
                (folder / old).unlink()
            yield f"{old}: {_store(folder, new, own)}"
        if (folder / ROUNDS).is_file():
            text, kept, removed = own_rounds(
                *(read_text(each / ROUNDS) for each in (folder, shipped, bundled))
            )
            atomic.write_text(folder / ROUNDS, text) if text else (folder / ROUNDS).unlink()
            yield f"{ROUNDS}: keeps {counted(kept, 'round')} of yours, and removes {removed:,} of ours"


def _store(folder: Path, name: str, own: OwnLines) -> str:
    starter = STARTER_LISTS.get(Path(name).name, "")
    # A file with rows of its own has its header too.
    text = (
        ("".join(line for line in starter.splitlines(keepends=True) if line.startswith("#")) + own.text)
        if own.text
        else starter
    )
    if text:
        atomic.write_text(folder / name, text)
    parts = [
        (own.kept, f"keeps {own.kept:,} of yours in {name}"),
        (own.dropped, f"drops {own.dropped:,} that Wordworks ships"),
        (own.taken_back, f"takes back {own.taken_back:,} that you deleted"),
        (own.restored, f"{own.restored:,} of ours that it lacked now apply"),
    ]
    return "; ".join(part for count, part in parts if count) or "it had no entries"
