"""How long builds take, and how much memory. They run on a copy of the checkout with a cache of its own."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import duckdb

from bench.rows import Row, at_most, noted
from tests.support.commands import contents
from wordworks.support.locations import BUNDLED, cache_folder

SCALE = 10


class Cost(NamedTuple):
    seconds: float
    gigabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.0f} s, {self.gigabytes:.2f} GB"


def measure(build: Path) -> list[Row]:
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder)
        for name in ("pipeline", "sql", "site_template", "data"):
            shutil.copytree(BUNDLED / name, copy / name)
        for name in ("package.json", "package-lock.json"):
            shutil.copy(BUNDLED / name, copy)
        (copy / "cache").mkdir()
        (copy / "cache/packages").symlink_to(cache_folder() / "packages")

        first = _build(copy)
        same = contents(copy / "build/site") == contents(build / "site")
        _append(copy / "data/languages/en/add.txt", "zorbs")
        _append(copy / "data/languages/en/familiar.txt", "aglet")
        edited = _build(copy)
        _append(copy / "site_template/hub/page.html.j2", "{# edited #}")
        templated = _build(copy)
        _enlarge_dictionary(copy, build)
        large = _build(copy)
    return [
        at_most("First build, downloads aside", first.seconds, 180, "{:.0f} s"),
        at_most("First build: peak memory", first.gigabytes, 1.5, "{:.2f} GB"),
        ("First build gives the same site as a cached one", "yes" if same else "no", "yes", same),
        at_most(
            "Rebuild after a word-list edit", edited.seconds, 20, "{:.1f} s", f"({edited.gigabytes:.2f} GB)"
        ),
        at_most("Rebuild after a template edit", templated.seconds, 2, "{:.1f} s"),
        noted(
            f"Rebuild with {SCALE} times the dictionary",
            f"{large} ({large.seconds / edited.seconds:.1f} × and {large.gigabytes / edited.gigabytes:.1f} ×)",
        ),
    ]


def _append(path: Path, line: str) -> None:
    with path.open("a") as stream:
        stream.write(f"\n{line}\n")


def _build(copy: Path) -> Cost:
    environment = {**os.environ, "PYTHONPATH": str(copy / "pipeline"), "WORDWORKS_CACHE": str(copy / "cache")}
    started = time.perf_counter()
    with (copy / "log.txt").open("w") as log:
        command = [sys.executable, "-m", "wordworks", "build", "--strict"]
        child = subprocess.Popen(command, cwd=copy, env=environment, stdout=log, stderr=log)
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise RuntimeError((copy / "log.txt").read_text())
    # The peak is in bytes on macOS and in kibibytes elsewhere.
    return Cost(
        time.perf_counter() - started, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e9
    )


def _enlarge_dictionary(copy: Path, build: Path) -> None:
    """Each word, and nine more made by putting a letter in its middle: rounds then match in proportion."""
    with duckdb.connect(build / "words.duckdb", read_only=True) as database:
        words = [word for (word,) in database.execute("from words select word").fetchall()]
    letters = ["", *"bcdfghklm"[: SCALE - 1]]
    made = {word[: len(word) // 2] + letter + word[len(word) // 2 :] for word in words for letter in letters}
    (copy / "data/large.txt").write_text("\n".join(sorted(made)))
    settings = copy / "data/wordworks.toml"
    settings.write_text(
        settings.read_text().replace("[languages.en]\n", '[languages.en]\ndictionary = "large.txt"\n')
    )
