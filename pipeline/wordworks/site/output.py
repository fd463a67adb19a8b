"""The output folder. Everything is made beside the last good build, then swapped into place."""

import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from wordworks.support import atomic
from wordworks.support.digest import code_digest
from wordworks.support.errors import UserError
from wordworks.support.sealed import read_sealed, write_sealed

MARKER = ".wordworks"
VERCEL_LINK = ".vercel"
"""Vercel's command leaves this in the folder that it deploys, to know the project next time."""
MARKER_TEXT = b"Made by `wordworks build`, which replaces this whole folder.\n"


class Output:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.site = folder / "site"
        self.database = folder / "words.duckdb"
        self._state = folder / MARKER
        self._record = self._state / "dataset.json"
        self._drafts = self._state / "drafts"
        self._former_site = self._state / "former-site"
        self.draft_database = self._drafts / self.database.name

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """Holds the folder for one build, and clears away what a killed one left."""
        self._refuse_foreign_files()
        self._state.mkdir(parents=True, exist_ok=True)
        try:
            lock = FileLock(self._state / "lock").acquire(timeout=0)
        except Timeout:
            raise UserError(
                "another build is writing here.", file=self.folder, remedy="Wait for it."
            ) from None
        with lock:
            self._tidy()
            self._drafts.mkdir()
            try:
                yield
            finally:
                self._tidy()

    def database_contents(self) -> dict[str, str]:
        """What `publish` recorded, provided that the database is still the one that this version put there."""
        stamp, contents = read_sealed(self._record) or (None, {})
        return dict(contents) if self.database.is_file() and stamp == self._database_stamp() else {}

    def publish(self, site_files: Mapping[str, bytes], database_contents: Mapping[str, str]) -> None:
        draft_site = self._drafts / "site"
        for name, content in {**site_files, MARKER: MARKER_TEXT}.items():
            (draft_site / name).parent.mkdir(parents=True, exist_ok=True)
            (draft_site / name).write_bytes(content)
        if (self.site / VERCEL_LINK).is_dir():
            shutil.copytree(self.site / VERCEL_LINK, draft_site / VERCEL_LINK)
        if self.draft_database.exists():
            write_sealed(self._record, None)
            # A log left by a connection to the old file must not be replayed into the new one.
            self.database.with_suffix(".duckdb.wal").unlink(missing_ok=True)
            self.draft_database.replace(self.database)
            write_sealed(self._record, [self._database_stamp(), database_contents])
        if not (self.site.exists() and atomic.exchange(draft_site, self.site)):
            if self.site.exists():
                self.site.rename(self._former_site)
            draft_site.rename(self.site)

    def _database_stamp(self) -> str:
        status = self.database.stat()
        return f"{status.st_size} {status.st_mtime_ns} {code_digest()}"

    def _tidy(self) -> None:
        if self._former_site.exists() and not self.site.exists():
            self._former_site.rename(self.site)
        for leftover in (self._former_site, self._drafts):
            shutil.rmtree(leftover, ignore_errors=True)

    def _refuse_foreign_files(self) -> None:
        remedy = "Move it away, or choose another folder with --out."
        ours = (self.site / MARKER).is_file()
        empty = self.site.is_dir() and not any(self.site.iterdir())
        if self.site.is_symlink() or (self.site.exists() and not ours and not empty):
            raise UserError(
                "Wordworks did not make this, so will not replace it.", file=self.site, remedy=remedy
            )
        if self.database.exists() and not (self.database.is_file() and (ours or self._record.exists())):
            cause = "Wordworks did not make this, so will not replace it."
            raise UserError(cause, file=self.database, remedy=remedy)
