import pytest

from tests.terminal.support import DATA
from wordworks.terminal.preparing import prepare_words
from wordworks.terminal.words import cache_file, load_words


@pytest.fixture(autouse=True)
def score_file(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDWORKS_HOME", str(tmp_path / "home"))
    for name in ("NO_COLOR", "COLUMNS", "LINES"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "home/scores.jsonl"


@pytest.fixture(scope="session")
def words():
    """The real words. This also leaves them in the cache for the commands that a test runs."""
    return load_words(DATA)


@pytest.fixture
def prepare(tiny):
    """Prepares the tiny corpus. Commands given its folder then find those words in the cache."""
    yield lambda: prepare_words(tiny.data, tiny.packages)
    cache_file(tiny.data).unlink(missing_ok=True)
