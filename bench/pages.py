"""How soon each game can be played, and how quickly it answers."""

import json
import tempfile
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

import duckdb
from playwright.sync_api import Browser, Page, sync_playwright

from bench.phone import slow_phone
from bench.rows import Row, at_most, noted
from tests.support import chromium
from tests.support.hosts import GitHubPages
from tests.support.weights import FIRST_GUESS_BUDGET, OFFLINE_BUDGET, first_guess_bytes, offline_bytes

RUNS = 5
NAVIGATIONS = 25
"""The ratio of two medians of five swings by a fifth from run to run."""
DAY = "2026-12-25"
TEN_YEARS = 3650
BARE_PAGE = (
    "<!doctype html><meta charset=utf-8><meta name=viewport content='width=device-width'><title>Echo</title>"
    "<main><b class=tile></b></main><script>onkeydown=e=>document.querySelector('b').append(e.key)</script>"
)
TYPED = (
    "[...document.querySelectorAll('main .tile:not([data-state])')].map((tile) => tile.textContent).join('')"
)


class Game(NamedTuple):
    name: str
    guess: str
    judged: str
    """A JavaScript expression that changes when a guess has been answered."""


def measure(build: Path) -> list[Row]:
    site = build / "site"
    rows = [
        at_most(
            f"{game.capitalize()}: gzipped bytes to judge a first guess",
            first_guess_bytes(site, game) / 1e3,
            FIRST_GUESS_BUDGET / 1e3,
            "{:.1f} KB",
        )
        for game in ("wordle", "cacaple")
    ]
    rows.append(
        at_most(
            "The whole offline site, gzipped", offline_bytes(site) / 1e6, OFFLINE_BUDGET / 1e6, "{:.2f} MB"
        )
    )
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as bare:
        (Path(bare) / "index.html").write_text(BARE_PAGE)
        browser, host, bare_host = chromium.launch(playwright), GitHubPages(site), GitHubPages(Path(bare))
        games = {f"{host.url}{game.name}/?date={DAY}": game for game in _games(build)}
        rows += _navigations(browser, bare_host.url, games)
        for url, game in games.items():
            shift, key, feedback = map(
                median, zip(*(_play(browser, url, game) for _ in range(RUNS)), strict=True)
            )
            name = game.name.capitalize()
            rows += [
                at_most(f"{name}: key press to paint", key, 50, "{:.0f} ms"),
                at_most(f"{name}: guess to feedback", feedback, 100, "{:.0f} ms"),
                at_most(f"{name}: layout shift while loading", shift, 0.01, "{:.4f}"),
            ]
        rows.append(
            at_most(
                "Wordle: statistics over ten years of games",
                median(_statistics(browser, host) for _ in range(RUNS)),
                250,
                "{:.0f} ms",
            )
        )
        for server in (host, bare_host):
            server.stop()
    return rows


def _games(build: Path) -> list[Game]:
    with duckdb.connect(build / "words.duckdb", read_only=True) as database:
        [(example, step)] = database.execute(
            """select (from rounds_schedule join rounds using (id) select examples[1] where day = $1 and position = 1),
                (from ladder_schedule join ladder_edges using (word) select min(neighbour) where day = $1)""",
            [DAY],
        ).fetchall()
    judged_tiles = "document.querySelectorAll('main .tile[data-state]').length"
    return [
        Game("wordle", "crane", judged_tiles),
        Game("biggest", example, "document.getElementById('round-number').textContent"),
        Game("cacaple", step, judged_tiles),
        Game("proxle", "house", judged_tiles),
    ]


def _navigations(browser: Browser, bare_url: str, games: dict[str, Game]) -> list[Row]:
    letters = {bare_url: "a"} | {url: game.guess[0] for url, game in games.items()}
    # Taking turns, in a new order each time, spreads any drift in the machine over every page.
    orders = (Random(turn).sample(list(letters), len(letters)) for turn in range(NAVIGATIONS))
    turns = [{url: _to_first_letter(browser, url, letters[url]) for url in order} for order in orders]
    times = {url: median(turn[url] for turn in turns) for url in letters}
    return [noted("The bare page: navigation to a typed letter", f"{times[bare_url]:.0f} ms")] + [
        at_most(
            f"{game.name.capitalize()}: the same, against the bare page",
            times[url] / times[bare_url],
            1.25,
            "{:.2f} ×",
            f"({times[url]:.0f} ms)",
        )
        for url, game in games.items()
    ]


def _to_first_letter(browser: Browser, url: str, letter: str) -> float:
    """From the start of navigation, pressing the key again and again as an eager player would."""
    with slow_phone(browser, f"window.shown = whenPainted(() => {TYPED})") as page:
        page.goto(url, wait_until="commit")
        while not page.evaluate(TYPED):
            page.keyboard.press(letter)
        return float(page.evaluate("shown"))


def _until_changed(page: Page, key: str, expression: str) -> float:
    page.evaluate(
        f"() => {{ const was = {expression}; window.done = whenPainted(() => {expression} !== was) }}"
    )
    page.keyboard.press(key)
    milliseconds = float(page.evaluate("done.then((time) => time - pressedAt)"))
    page.wait_for_timeout(250)
    return milliseconds


def _settle(page: Page, url: str) -> None:
    """Waits for the data and for the offline copy, whose download is not what is being timed."""
    page.goto(url, wait_until="networkidle")
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    page.wait_for_timeout(300)


def _play(browser: Browser, url: str, game: Game) -> tuple[float, float, float]:
    with slow_phone(browser) as page:
        _settle(page, url)
        shift = page.evaluate("window.shift")
        keys = [_until_changed(page, letter, TYPED) for letter in game.guess]
        return shift, median(keys), _until_changed(page, "Enter", game.judged)


def _statistics(browser: Browser, host: GitHubPages) -> float:
    save = {
        "mode": "daily",
        "puzzle": {"answer": "float", "limit": 6},
        "moves": ["crane", "about", "gloat", "float"],
    }
    value = json.dumps([1, {**save, "at": 1.5e9, "result": {"won": True, "score": 4}}])
    with slow_phone(browser) as page:
        _settle(page, f"{host.url}wordle/")
        page.evaluate(
            f"""(value) => {{ for (let n = 1; n <= {TEN_YEARS}; n++) {{
                const day = new Date(Date.now() - n * 864e5).toISOString().slice(0, 10);
                localStorage[`wordworks:{host.base}:play:wordle:${{day}}/5`] = value;
            }} }}""",
            value,
        )
        page.reload()
        page.focus("[data-opens=statistics]")
        return _until_changed(
            page, "Enter", f"(document.querySelector('#statistics dd')?.textContent === '{TEN_YEARS}')"
        )
