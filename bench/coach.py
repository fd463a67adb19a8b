"""How well the Wordle coach plays, and how long its review takes."""

import subprocess
from pathlib import Path
from statistics import mean
from typing import Any

import duckdb
from playwright.sync_api import sync_playwright

from bench.phone import slow_phone
from bench.rows import Row, at_most, noted, unmeasured
from tests.support import chromium
from wordworks.support.locations import BUNDLED


def measure(build: Path, reference: Path | None) -> list[Row]:
    esbuild: list[str | Path] = [
        BUNDLED / "node_modules/.bin/esbuild",
        "--bundle",
        "--minify",
        Path(__file__).with_suffix(".ts"),
    ]
    script = subprocess.run(esbuild, capture_output=True, text=True, check=True).stdout
    with duckdb.connect(build / "words.duckdb", read_only=True) as database, sync_playwright() as playwright:
        browser, slowest = chromium.launch(playwright), 0.0
        for length in range(4, 11):
            with slow_phone(browser) as page:
                page.evaluate(script)
                slowest = max(
                    slowest, page.evaluate("(c) => reviewMilliseconds(c)", _worst_game(database, length))
                )
        rows = [at_most("Coach: slowest review of 40 poor guesses, any length", slowest, 400, "{:,.0f} ms")]
        if reference is None:
            return [*rows, unmeasured("Coach: mean guesses on the original lists")]
        answers, guesses = (
            (reference / f"wordle-{name}.txt").read_text().split() for name in ("answers", "guesses")
        )
        everyday = set(_everyday(database, 5)) | set(answers)
        page = browser.new_page()
        page.evaluate(script)
        needed, plainly = (
            page.evaluate("([answers, pool]) => guessesNeeded(answers, pool)", [answers, pool])
            for pool in (guesses, [word for word in guesses if word in everyday])
        )
    return [
        *rows,
        at_most("Coach on the original lists: mean guesses", mean(needed), 3.44, "{:.3f}"),
        at_most("Coach on the original lists: most guesses", max(needed), 6, "{}"),
        noted("The same with everyday guesses only", f"mean {mean(plainly):.3f}, most {max(plainly)}"),
    ]


def _everyday(database: duckdb.DuckDBPyConnection, length: int) -> list[str]:
    query = "from words select word where everyday and not blocked and n_letters = ? order by word"
    return [word for (word,) in database.execute(query, [length]).fetchall()]


def _worst_game(database: duckdb.DuckDBPyConnection, length: int) -> dict[str, Any]:
    """The poorest openers first, against the answer that they say least about."""
    query = "from wordle_openers select word where n_letters = ? order by rank desc"
    answers = [word for (word,) in database.execute(query, [length]).fetchall()]
    guesses = [word for word in answers[:20] for _ in range(2)]
    answer = min(answers[20:], key=lambda word: sum(len(set(word) & set(guess)) for guess in guesses[:6]))
    game = {"answer": answer, "limit": 40, "guesses": guesses, "gaveUp": False}
    return {"game": game, "answers": answers, "pool": _everyday(database, length), "opener": answers[-1]}
