"""Runs the benchmarks named on the command line, or all of them, and prints a Markdown table."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from bench import building, coach, four_games, languages, meaning, pages, strangers, terminal, words
from bench.rows import Row
from wordworks.support.locations import BUNDLED

BUILD = BUNDLED / "build"
REFERENCE = Path(os.environ.get("WORDWORKS_REFERENCE") or BUNDLED.parent / "shared/data")


def main(names: list[str]) -> int:
    reference = REFERENCE if REFERENCE.is_dir() else None
    parts: dict[str, Callable[[], Iterable[Row]]] = {
        # First, because a child's peak memory starts from this process's.
        "building": lambda: building.measure(BUILD),
        "sites": lambda: building.measure_sites(BUILD),
        "pages": lambda: pages.measure(BUILD),
        "strangers": lambda: strangers.measure(BUILD),
        "coach": lambda: coach.measure(BUILD, reference),
        "meaning": lambda: meaning.measure(BUILD, reference),
        "words": lambda: words.measure(BUILD, reference),
        "languages": languages.measure,
        "four-games": lambda: four_games.measure(reference),
        "terminal": terminal.measure,
    }
    if unknown := set(names) - set(parts):
        sys.exit(f"There is no benchmark called {', '.join(unknown)}. Choose from: {', '.join(parts)}.")
    subprocess.run([sys.executable, "-m", "wordworks", "build"], cwd=BUNDLED, stdout=sys.stderr, check=True)
    print("| What | Measured | Target |\n|---|---|---|")
    missed = 0
    for name in names or parts:
        for what, figure, target, met in parts[name]():
            missed += met is False
            print(f"| {what} | {figure} | {target}{' **missed**' if met is False else ''} |", flush=True)
    return min(missed, 1)


sys.exit(main(sys.argv[1:]))
