import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from tests.support import chromium
from tests.support.hosts import GitHubPages
from tests.support.player import TODAY, Player

expect.set_options(timeout=60_000)


@pytest.fixture(scope="session")
def browser(run_folder):
    with sync_playwright() as playwright:
        with FileLock(run_folder / "browser.lock"):
            launched = chromium.launch(playwright, chromium.SHELL)
        yield launched
        launched.close()


@pytest.fixture
def new_player(browser, real_build):
    """Makes players, each with a host of their own. None may meet a script error or leave the site."""
    players = []

    def new_player(site=real_build / "site", host=GitHubPages, **options):
        players.append(Player(browser, host(site), **options))
        return players[-1]

    yield new_player
    for player in players:
        player.context.close()
        player.host.stop()
    assert [problem for player in players for problem in player.problems] == []


@pytest.fixture
def player(new_player):
    return new_player()


@pytest.fixture(scope="session")
def ladder(query):
    """A shortest path for a day, start word first."""

    def ladder(day=TODAY):
        [(target, word, par)] = query("from ladder_schedule select target, word, par where day = ?", day)
        path = [word]
        for distance in reversed(range(par)):
            [(word,)] = query(
                """from ladder_edges as edge join ladder_distances as next on next.word = neighbour
                select min(neighbour) where edge.word = ? and target = ? and distance = ?""",
                *(word, target, distance),
            )
            path.append(word)
        return path

    return ladder
