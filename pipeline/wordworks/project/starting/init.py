"""Starts a site: its settings, schedules of its own, near-empty lists, and a workflow that publishes it."""

import shutil
import tempfile
from pathlib import Path

from wordworks.project.scheduling.schedules import update_schedules
from wordworks.project.settings.reader import open_project
from wordworks.project.starting.lists import STARTER_LISTS
from wordworks.project.starting.options import InitOptions, write_settings
from wordworks.project.starting.origin import Origin
from wordworks.project.starting.workflow import WORKFLOW, workflow_files
from wordworks.reading.parts import split_part
from wordworks.reading.text import read_bytes
from wordworks.schedule.update import Request
from wordworks.support import atomic
from wordworks.support.errors import UserError
from wordworks.support.progress import Progress

LANGUAGES_WITH_LISTS = 2
"""A site of more languages gets no starter lists, which would only bury its settings."""


def make_project(folder: Path, origin: Origin, options: InitOptions, progress: Progress) -> None:
    """The data folder appears only once it is whole."""
    for taken in (folder / "data", folder / WORKFLOW):
        if taken.exists():
            raise UserError(
                "this exists already.", file=taken, remedy="Choose another folder, or move it away."
            )
    is_new = not folder.exists()
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with tempfile.TemporaryDirectory(prefix=".wordworks-", dir=folder) as scratch:
            _make_data(Path(scratch) / "data", folder / "data", options, progress)
    except BaseException:
        if is_new:
            shutil.rmtree(folder)
        raise
    for path, content in workflow_files(origin).items():
        atomic.write_bytes(folder / path, content)
    if not (folder / ".gitignore").exists():
        (folder / ".gitignore").write_text("/build/\n/.venv/\n", encoding="utf-8")


def _make_data(draft: Path, data: Path, options: InitOptions, progress: Progress) -> None:
    originals = {draft / name: Path(split_part(str(path))[0]) for name, path in options.copies.items()}
    try:
        for copy, original in originals.items():
            atomic.write_bytes(copy, read_bytes(original))
        write_settings(draft, options, progress)
        project = open_project(draft)
        for warning in update_schedules(project, progress, Request(options.start))[1]:
            progress.warn(warning.replace(str(draft), str(data)))
    except UserError as error:
        message = str(error)
        for copy, original in originals.items():
            message = message.replace(str(copy), str(original))
        raise UserError(message.replace(str(draft), str(data))) from None
    for language in project.languages if len(project.languages) <= LANGUAGES_WITH_LISTS else ():
        for name, text in STARTER_LISTS.items():
            if not (draft / language.folder / name).exists():
                atomic.write_text(draft / language.folder / name, text)
    draft.rename(data)
