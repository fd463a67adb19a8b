"""Applies a set of changes so that, if it is interrupted, running it again finishes the same set."""

import base64
import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from wordworks.project.settings.format import UPGRADE_JOURNAL
from wordworks.support import atomic
from wordworks.support.errors import UserError

Changes = Mapping[Path, bytes | None]
"""The new content of each file, by its path from the data folder. None deletes it."""


def apply(folder: Path, changes: Changes) -> None:
    """The journal is written whole before any file is touched, and deleted after the last."""
    entries = {
        path.as_posix(): None if content is None else base64.b64encode(content).decode()
        for path, content in changes.items()
    }
    atomic.write_text(folder / UPGRADE_JOURNAL, json.dumps(entries))
    for path, content in changes.items():
        if content is None:
            (folder / path).unlink(missing_ok=True)
            with suppress(OSError):  # the folder has other files
                (folder / path).parent.rmdir()
        else:
            atomic.write_bytes(folder / path, content)
    (folder / UPGRADE_JOURNAL).unlink()


def unfinished(folder: Path) -> Changes:
    """The changes of an upgrade that was interrupted, if one was."""
    if not (journal := folder / UPGRADE_JOURNAL).exists():
        return {}
    try:
        entries = json.loads(journal.read_bytes())
        changes = {
            Path(name): None if text is None else base64.b64decode(text) for name, text in entries.items()
        }
    except (ValueError, TypeError, AttributeError):
        changes = {}
    if not changes or not all(
        (folder / path).resolve().is_relative_to(folder.resolve().parent) for path in changes
    ):
        raise UserError(
            "this record of an upgrade is damaged.", file=journal, remedy="Restore the folder from git."
        )
    return changes
