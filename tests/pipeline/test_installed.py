"""Wordworks installed outside the checkout. An install from git builds the wheel, so it tests both."""

import shutil
import sys

from tests.support.commands import ROOT, contents, run, wordworks
from wordworks.support.digest import GENERATED

UV = (sys.executable, "-m", "uv")
PROJECT_FILES = ("pyproject.toml", "README.md", "LICENSE", ".gitignore", "package.json", "package-lock.json")


def from_git(folder):
    for name in ("pipeline", "sql", "site_template", "data", "requirements"):
        shutil.copytree(ROOT / name, folder / name)
    for name in PROJECT_FILES:
        shutil.copy(ROOT / name, folder)
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    for command in (["init"], ["add", "."], ["commit", "-m", "Test"]):
        run("git", *identity, *command, cwd=folder)
    return f"git+{folder.as_uri()}"


def test_it_carries_all_that_is_bundled_and_builds_the_same_site(tmp_path):
    venv, work = tmp_path / "venv", tmp_path / "work"
    run(*UV, "venv", "--python", sys.executable, venv)
    requirement = from_git(tmp_path / "package")
    run(*UV, "pip", "install", "--python", venv, "--constraint", ROOT / "requirements/build.txt", requirement)
    [bundled] = venv.glob("**/wordworks/_bundled")
    for name in ("sql", "site_template", "data"):
        ours = {path: data for path, data in contents(ROOT / name).items() if not path.endswith(GENERATED)}
        assert contents(bundled / name) == ours
    assert (bundled / "requirements.txt").read_bytes() == (ROOT / "requirements/build.txt").read_bytes()
    run(venv / "bin/wordworks", "init", work, "--game", "cacaple")
    run(venv / "bin/wordworks", "build", cwd=work)
    wordworks("build", "--out", "ours", cwd=work)
    assert contents(work / "build/site") == contents(work / "ours/site")
