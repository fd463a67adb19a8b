"""Turns a working copy of a format 1 folder into format 2."""

import tempfile
import zipfile
from collections.abc import Collection, Iterator
from pathlib import Path

from wordworks.languages.lists import DEFINITIONS, LISTS
from wordworks.project.formats import FORMAT_1_CURATION, FORMAT_1_FOLDERS
from wordworks.project.starter import STARTER_LISTS
from wordworks.project.upgrade.own_lines import OwnLines, own_definitions, own_words
from wordworks.project.upgrade.toml_text import own_rounds, settings_in_format_2
from wordworks.reading.text import read_text
from wordworks.support import atomic
from wordworks.support.errors import UserError
from wordworks.support.locations import CONFIG_NAME
from wordworks.support.plurals import counted

SHIPPED = Path(__file__).with_name("format-1.zip")
ROUNDS = "rounds.toml"
MOVES = {
    f"{folder}/{name}": f"languages/{code}/{name}"
    for code, folder in FORMAT_1_FOLDERS.items()
    for name in (*(f"{each}.txt" for each in LISTS), DEFINITIONS)
} | {f"proxle/{name}.txt": f"proxle/{name}.txt" for name in FORMAT_1_CURATION["proxle"]}
"""Where each list of format 1 goes."""


def convert(folder: Path, bundled: Path, named_in_settings: Collection[Path]) -> Iterator[str]:
    """Yields a line about each change that it makes."""
    atomic.write_text(folder / CONFIG_NAME, settings_in_format_2(read_text(folder / CONFIG_NAME)))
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
            if folder / old not in named_in_settings:
                (folder / old).unlink()
            yield f"{old}: {_store(folder, new, own)}"
        if (folder / ROUNDS).is_file():
            text, kept, removed = own_rounds(
                read_text(folder / ROUNDS), [read_text(each / ROUNDS) for each in (shipped, bundled)]
            )
            atomic.write_text(folder / ROUNDS, text) if text else (folder / ROUNDS).unlink()
            yield (
                f"{ROUNDS}: keeps {counted(kept, 'round')} of yours"
                + f", and removes {removed:,} of ours" * bool(removed)
            )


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
    parts = [f"keeps {own.kept:,} of yours in {name}"] * bool(own.kept)
    parts += [f"drops {own.dropped:,} that Wordworks ships"] * bool(own.dropped)
    parts += [f"takes back {own.taken_back:,} that you deleted"] * bool(own.taken_back)
    parts += [f"{own.restored:,} of ours that it lacked now apply"] * bool(own.restored)
    return "; ".join(parts) or "it had no entries"
