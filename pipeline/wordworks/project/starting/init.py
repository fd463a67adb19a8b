"""Starts a site: its settings, schedules of its own, near-empty lists, and a workflow that publishes it."""

import shutil
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from wordworks.project.building.scopes import open_tables
from wordworks.project.project import Project
from wordworks.project.scheduling.schedules import update_schedules
from wordworks.project.settings.possible import lacks_need
from wordworks.project.settings.reader import open_project
from wordworks.project.starting.lists import STARTER_LISTS
from wordworks.project.starting.options import InitOptions, write_settings
from wordworks.project.starting.origin import Origin
from wordworks.project.starting.workflow import WORKFLOW, workflow_files
from wordworks.reading.list_writing import used_roles, write_copy
from wordworks.reading.own_words import read_own_words
from wordworks.reading.parts import split_part
from wordworks.reading.text import read_bytes
from wordworks.schedule.update import Request
from wordworks.support import atomic
from wordworks.support.errors import UserError
from wordworks.support.locations import TEMPLATE
from wordworks.support.progress import Progress

LANGUAGES_WITH_LISTS = 2
"""A site of more languages gets no starter lists, which would only bury its settings."""


def make_project(folder: Path, origin: Origin, options: InitOptions, progress: Progress) -> list[str]:
    """Returns what it has to say of the files that it copied. Nothing appears in the folder until all is whole."""
    for taken in (folder / "data", folder / WORKFLOW):
        if taken.exists():
            raise UserError(
                "this exists already.", file=taken, remedy="Choose another folder, or move it away."
            )
    with tempfile.TemporaryDirectory() as scratch:
        draft, data = Path(scratch) / "data", folder / "data"
        try:
            lines = _make_data(
                draft,
                options,
                lambda warning: progress.warn(warning.replace(str(draft), str(data))),
                progress,
            )
        except UserError as error:
            message = str(error)
            for name, original in options.copies.items():
                message = message.replace(str(draft / name), split_part(str(original))[0])
            raise UserError(message.replace(str(draft), str(data))) from None
        folder.mkdir(parents=True, exist_ok=True)
        shutil.move(draft, data)
    for path, content in workflow_files(origin).items():
        atomic.write_bytes(folder / path, content)
    ignored = (folder / ".gitignore").read_bytes() if (folder / ".gitignore").exists() else b"/.venv/\n"
    if b"/build/" not in ignored.split():
        atomic.write_bytes(folder / ".gitignore", ignored.removesuffix(b"\n") + b"\n/build/\n")
    if not (folder / "README.md").exists():
        words = f"\n- Change the words in `data/{options.words_name}`." if options.words else ""
        readme = (TEMPLATE / "hosting/README.md").read_text(encoding="utf-8")
        atomic.write_text(
            folder / "README.md", readme.format(title=options.title or folder.resolve().name, words=words)
        )
    return [*(f"\nYour words are now in {data / name}. Edit them there." for name in options.copies), *lines]


def _make_data(
    draft: Path, options: InitOptions, warn: Callable[[str], None], progress: Progress
) -> list[str]:
    if options.dictionary:
        atomic.write_bytes(
            draft / options.dictionary_name, read_bytes(Path(split_part(str(options.dictionary))[0]))
        )
    lines = write_settings(draft, options, progress)
    project = open_project(draft)
    lines += _copy_words(project, options.words, draft / options.words_name, warn) if options.words else []
    lines += _make_needs(project, progress)
    for warning in update_schedules(project, progress, Request(options.start))[1]:
        warn(warning)
    for language in project.languages if len(project.languages) <= LANGUAGES_WITH_LISTS else ():
        for name, text in STARTER_LISTS.items():
            if not (draft / language.folder / name).exists():
                atomic.write_text(draft / language.folder / name, text)
    return lines


def _make_needs(project: Project, progress: Progress) -> Iterator[str]:
    for game in project.games:
        if (need := game.kind.need) and need.make and lacks_need(game.kind, game.language, project.layers):
            name = need.name_in(game.language)
            with open_tables(project, progress) as tables, progress.step(f"Make {need.what}"):
                atomic.write_text(project.layers.site / name, need.make(tables.of_game(game)))
            yield (
                f"Nobody has read data/{name}. Review it before you publish. "
                f"`wordworks candidates {game.id}` lists the words that {game.id} could show once they are read."
            )


def _copy_words(project: Project, original: Path, copy: Path, warn: Callable[[str], None]) -> list[str]:
    [game] = project.games
    path, letters = Path(split_part(str(original))[0]), game.language.alphabet.for_readers
    own = read_own_words(path, letters, game.settings.model_dump()["lengths"], original.name)
    for doubt in own.columns.doubts:
        warn(f"{path}: {doubt}")
    write_copy(own, copy)
    shown = (
        f"{own.columns.name(own.columns.at[role])} as the {role}" for role in used_roles(own) if role != "day"
    )
    return [
        f"Players will see: {', '.join(shown)}.",
        *([f"Left out, and not copied: {', '.join(own.left_out)}."] if own.left_out else []),
    ]
