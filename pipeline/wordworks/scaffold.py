"""Makes a new project: a data folder with schedules of its own, and a workflow that publishes it."""

import json
import re
import secrets
import shutil
import tempfile
from pathlib import Path

from wordworks.assembly import open_project, update_schedules
from wordworks.errors import UserError
from wordworks.locations import BUNDLED_DATA, CONFIG_NAME, TEMPLATE
from wordworks.origin import WHEELS, Origin
from wordworks.progress import Progress

WORKFLOW = Path(".github/workflows/pages.yml")


def workflow_text(requirement: str) -> str:
    template = (TEMPLATE / "hosting/pages.yml").read_text(encoding="utf-8")
    # A JSON string is a YAML string too.
    return re.sub(r"(?m)(?<=WORDWORKS: ).*$", lambda _: json.dumps(requirement), template)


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
        # Contents only: an installed package's files may be read-only.
        shutil.copytree(
            BUNDLED_DATA, data, ignore=shutil.ignore_patterns("schedule"), copy_function=shutil.copyfile
        )
        settings = (data / CONFIG_NAME).read_text(encoding="utf-8")
        seeded = re.sub(r"(?m)^seed = \d+$", f"seed = {secrets.randbelow(10**9)}", settings)
        (data / CONFIG_NAME).write_text(seeded, encoding="utf-8")
        update_schedules(open_project(data), progress)
        data.rename(folder / "data")

    (folder / WORKFLOW).parent.mkdir(parents=True, exist_ok=True)
    (folder / WORKFLOW).write_text(workflow_text(origin.requirement), encoding="utf-8")
    if origin.wheel and not (copy := folder / WHEELS / origin.wheel.name).exists():
        copy.parent.mkdir(exist_ok=True)
        shutil.copyfile(origin.wheel, copy)
    if not (folder / ".gitignore").exists():
        (folder / ".gitignore").write_text("/build/\n/.venv/\n", encoding="utf-8")
