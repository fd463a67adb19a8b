"""Starts a site: its settings, schedules of its own, near-empty lists, and a workflow that publishes it."""

import re
import secrets
import tempfile
from pathlib import Path

from wordworks.project.origin import Origin
from wordworks.project.schedules import update_schedules
from wordworks.project.settings import open_project
from wordworks.project.starter import STARTER_LISTS
from wordworks.project.workflow import WORKFLOW, workflow_files
from wordworks.support import atomic
from wordworks.support.errors import UserError
from wordworks.support.locations import BUNDLED_DATA, CONFIG_NAME
from wordworks.support.progress import Progress


def make_project(folder: Path, origin: Origin, progress: Progress) -> None:
    """The data folder appears only once it is whole."""
    for taken in (folder / "data", folder / WORKFLOW):
        if taken.exists():
            raise UserError(
                "this exists already.", file=taken, remedy="Choose another folder, or move it away."
            )
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".wordworks-", dir=folder) as scratch:
        data = Path(scratch) / "data"
        settings = (BUNDLED_DATA / CONFIG_NAME).read_text(encoding="utf-8")
        atomic.write_text(
            data / CONFIG_NAME, re.sub(r"(?m)^seed = \d+$", f"seed = {secrets.randbelow(10**9)}", settings)
        )
        project = open_project(data)
        for warning in update_schedules(project, progress)[1]:
            progress.warn(warning)
        for language in project.languages:
            for name, text in STARTER_LISTS.items():
                atomic.write_text(data / language.folder / name, text)
        data.rename(folder / "data")
    for path, content in workflow_files(origin).items():
        atomic.write_bytes(folder / path, content)
    if not (folder / ".gitignore").exists():
        (folder / ".gitignore").write_text("/build/\n/.venv/\n", encoding="utf-8")
