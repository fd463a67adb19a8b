"""A long run of the tests' random play, in every kind and several alphabets."""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from unittest.mock import patch

from playwright.sync_api import Browser, Error, sync_playwright

from bench.rows import Row, at_most
from tests.support import chromium
from tests.support.commands import NOW
from tests.support.games import SCRIPTS
from tests.support.hosts import GitHubPages
from tests.support.language_site import ANSWERS, build_language_site
from tests.support.player import Player
from tests.support.stranger import Stranger

SEEDS, STEPS = (1, 2), 200


def measure(build: Path) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        with patch.dict(os.environ, WORDWORKS_NOW=NOW):
            build_language_site(Path(folder))
        browser = chromium.launch(playwright)
        games = dict.fromkeys(SCRIPTS, build) | dict.fromkeys([*ANSWERS, "escalera"], Path(folder) / "build")
        results = [_play(browser, site, game, seed) for game, site in games.items() for seed in SEEDS]
    faults = [fault for fault in results if fault]
    steps = len(games) * len(SEEDS) * STEPS
    yield at_most(
        f"Faults in {steps:,} random steps, in {len(games)} games", len(faults), 0, "{}", "; ".join(faults)
    )


def _play(browser: Browser, build: Path, game: str, seed: int) -> str | None:
    player = Player(browser, GitHubPages(build / "site"))
    try:
        Stranger(player, build, game, seed).play(STEPS)
    except (AssertionError, Error) as error:
        return " ".join([f"seed {seed}:", str(error)[:200], *getattr(error, "__notes__", [])]).replace(
            "\n", " "
        )
    finally:
        player.context.close()
        player.host.stop()
    return None
