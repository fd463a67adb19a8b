"""A copy of the project, in which commands are timed with a cache of their own."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

from wordworks.support.locations import BUNDLED, cache_folder

PARTS = ("pipeline", "sql", "site_template", "data", "package.json", "package-lock.json")


class Cost(NamedTuple):
    seconds: float
    gigabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.0f} s, {self.gigabytes:.2f} GB"


class Checkout(NamedTuple):
    folder: Path

    def run(self, *arguments: str, inside: str = "") -> Cost:
        environment = os.environ | {
            "PYTHONPATH": str(self.folder / "pipeline"),
            "WORDWORKS_CACHE": str(self.folder / "cache"),
            "PYTHONDONTWRITEBYTECODE": "",
        }
        started = time.perf_counter()
        with (self.folder / "log.txt").open("w") as log:
            command = [sys.executable, "-m", "wordworks", *arguments]
            child = subprocess.Popen(
                command, cwd=self.folder / inside, env=environment, stdout=log, stderr=log
            )
            _, status, usage = os.wait4(child.pid, 0)
        if status:
            raise RuntimeError((self.folder / "log.txt").read_text())
        # The peak is in bytes on macOS and in kibibytes elsewhere.
        peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        return Cost(time.perf_counter() - started, peak / 1e9)

    def append(self, name: str, line: str) -> None:
        with (self.folder / name).open("a", encoding="utf-8") as stream:
            stream.write(f"\n{line}\n")

    def replace(self, name: str, old: str, new: str) -> None:
        text = (self.folder / name).read_text(encoding="utf-8")
        if old not in text:
            raise RuntimeError(f"{name} lacks {old!r}")
        (self.folder / name).write_text(text.replace(old, new, 1), encoding="utf-8")

    def forget(self) -> None:
        """Empties the cache, except for the downloads."""
        shutil.rmtree(self.folder / "cache", ignore_errors=True)
        (self.folder / "cache").mkdir()
        (self.folder / "cache/packages").symlink_to(cache_folder() / "packages")


def current(folder: Path) -> Checkout:
    folder.mkdir()
    for name in PARTS:
        (shutil.copytree if (BUNDLED / name).is_dir() else shutil.copy)(BUNDLED / name, folder / name)
    (checkout := Checkout(folder)).forget()
    return checkout
