import os
import shutil
from pathlib import Path

import duckdb
import pytest
from filelock import FileLock
from hypothesis import settings

from tests.support.commands import NOW, ROOT, wordworks
from tests.support.corpus import TinyProject
from tests.support.language_site import build_language_site
from wordworks.support.locations import cache_folder

pytest_plugins = ["tests.support.browser_fixtures"]

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _fixed_clock_and_own_cache():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORDWORKS_NOW", NOW)
        patch.setenv("WORDWORKS_CACHE", str(ROOT / ".test-cache"))
        yield


@pytest.fixture(scope="session")
def run_folder(tmp_path_factory) -> Path:
    """Shared by the workers of one run."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture(scope="session")
def real_build(run_folder) -> Path:
    """The real data, built once for the whole run."""
    out = run_folder / "real-build"
    with FileLock(run_folder / "real-build.lock"):
        if not (out / "site").exists():
            wordworks("build", "--out", out, cwd=run_folder)
    return out


@pytest.fixture(scope="session")
def language_site(run_folder) -> Path:
    folder = run_folder / "languages"
    with FileLock(run_folder / "languages.lock"):
        if not (folder / "build/site").exists():
            build_language_site(folder)
    return folder


@pytest.fixture(scope="session")
def database(real_build):
    with duckdb.connect(real_build / "words.duckdb", read_only=True) as connection:
        yield connection


@pytest.fixture(scope="session")
def query(database):
    return lambda sql, *parameters: database.execute(sql, parameters).fetchall()


@pytest.fixture(scope="session")
def column(query):
    return lambda sql, *parameters: [row[0] for row in query(sql, *parameters)]


@pytest.fixture
def tiny(tmp_path):
    return TinyProject(tmp_path)


@pytest.fixture
def new_cache(tmp_path, monkeypatch):
    """Switches to an empty cache. The fetched packages are shared, to save time."""
    shared = cache_folder()

    def new_cache(name="cache"):
        shutil.rmtree(folder := tmp_path / name, ignore_errors=True)
        folder.mkdir()
        (shared / "packages").mkdir(parents=True, exist_ok=True)
        (folder / "packages").symlink_to(shared / "packages")
        monkeypatch.setenv("WORDWORKS_CACHE", str(folder))
        return folder

    new_cache()
    return new_cache
