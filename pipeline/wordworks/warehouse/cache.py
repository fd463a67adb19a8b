"""The folder that keeps finished work between builds. Every file in it is checked when it is read."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from filelock import FileLock, Timeout

from wordworks.support.digest import digest, file_digest
from wordworks.support.pruning import is_old
from wordworks.support.sealed import read_sealed, write_sealed

RUNS_KEPT = 4
"""For each step: enough for an edit that is undone, or for a few sites that share the cache."""


class Run(NamedTuple):
    """One run of a step."""

    inputs: list[list[str]]
    """What it read, in order. Each is a scope, a way of reading, a name, and the digest of what came back."""
    result: str
    """The file that holds its result."""
    files: list[str]
    """Any further files that the result names."""
    warnings: list[str]


class Cache:
    def __init__(self, folder: Path, sources: str) -> None:
        """Work on other `sources` is kept apart."""
        self._folder, self._sources = folder, sources
        self._runs, self._files, self._users = (folder / name for name in ("runs", "files", "users"))
        self._has_grown = False

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Marks the cache as in use, so that no other build prunes it. The last build to leave prunes."""
        for folder in (self._runs, self._files, self._users):
            folder.mkdir(parents=True, exist_ok=True)
        door, mark = FileLock(self._folder / "door.lock"), FileLock(self._users / f"{uuid4().hex}.lock")
        with door:
            mark.acquire()
        try:
            yield
        finally:
            with door:
                mark.release()
                if not self._has_other_users() and self._has_grown:
                    self._prune()

    def runs(self, step: str) -> list[Run]:
        """The latest first."""
        return [Run(*fields) for fields in read_sealed(self._runs / digest(self._sources, step)) or []]

    def keep(self, step: str, run: Run) -> None:
        """Puts the run first. A run that is already there only has its age reset."""
        runs = self.runs(step)
        if runs[:1] == [run]:
            os.utime(self._runs / digest(self._sources, step))
        else:
            others = [other for other in runs if other.inputs != run.inputs]
            write_sealed(self._runs / digest(self._sources, step), [run, *others][:RUNS_KEPT])

    def add(self, write: Callable[[Path], object]) -> str:
        """Keeps the file that `write` makes, under its checksum."""
        draft = self._files / f"draft-{uuid4().hex}"
        write(draft)
        name = file_digest(draft)
        draft.replace(self._files / name)
        self._has_grown = True
        return name

    def file(self, name: str) -> Path | None:
        """None if it is missing or damaged."""
        path = self._files / name
        return path if path.is_file() and file_digest(path) == name else None

    def _has_other_users(self) -> bool:
        """The system releases the lock of a build that was killed."""
        for path in self._users.iterdir():
            with suppress(Timeout):
                FileLock(path).acquire(timeout=0).lock.release()
                path.unlink(missing_ok=True)
        return any(self._users.iterdir())

    def _prune(self) -> None:
        needed: set[str] = set()
        for path in self._runs.iterdir():
            runs = [Run(*fields) for fields in read_sealed(path) or []]
            if runs and not is_old(path):
                needed |= {name for run in runs for name in (run.result, *run.files)}
            else:
                path.unlink()
        for path in self._files.iterdir():
            if path.name not in needed:
                path.unlink()
