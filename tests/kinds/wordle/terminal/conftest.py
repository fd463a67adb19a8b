from types import SimpleNamespace

import pytest

from tests.kinds.wordle.terminal.support import DATA
from wordworks.cli.opening import SiteOpener
from wordworks.kinds.wordle.terminal.preparing import prepare_words
from wordworks.kinds.wordle.terminal.words import cache_key, cached_words
from wordworks.support.memo import memo_file


@pytest.fixture(autouse=True)
def score_file(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDWORKS_HOME", str(tmp_path / "home"))
    for name in ("NO_COLOR", "COLUMNS", "LINES"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "home/scores.jsonl"


@pytest.fixture(scope="session")
def words():
    """The real words. This also leaves them in the cache for the commands that a test runs."""
    return cached_words(DATA, None) or prepare_words(SiteOpener(), DATA, None)


@pytest.fixture
def prepare(tiny):
    """Prepares the tiny corpus. Commands given its folder then find those words in the cache."""
    yield lambda game=None: prepare_words(
        SimpleNamespace(game=lambda *_: tiny.scope(game or "wordle")), tiny.data, game
    )
    memo_file(*cache_key(tiny.data, None)).unlink(missing_ok=True)
