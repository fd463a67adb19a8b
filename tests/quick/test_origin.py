import json
from types import SimpleNamespace

import pytest

from tests.support.commands import run
from wordworks.project.starting import origin
from wordworks.project.starting.origin import Origin, find_origin, origin_of_new_site
from wordworks.support.errors import UserError

WHEEL = "https://example.org/wordworks-1-py3-none-any.whl"


def git(folder, *arguments):
    return run("git", "-c", "user.name=t", "-c", "user.email=t@example.org", *arguments, cwd=folder).stdout


@pytest.fixture
def installed_from(monkeypatch):
    def install(record):
        package = SimpleNamespace(read_text=lambda _: record and json.dumps(record))
        monkeypatch.setattr(origin, "distribution", lambda _: package)

    return install


@pytest.fixture
def clone(tmp_path, installed_from):
    git(tmp_path, "init")
    git(tmp_path, "commit", "--allow-empty", "-m", "Begin")
    installed_from({"url": tmp_path.as_uri(), "dir_info": {}})
    return tmp_path


@pytest.mark.parametrize(
    ("given", "requirement"),
    [
        ("https://example.org/me/words.git", "git+https://example.org/me/words.git"),
        ("git+https://me:secret@example.org/words@v2", "git+https://example.org/words@v2"),
        ("git@example.org:me/words.git", "git+https://example.org/me/words.git"),
        ("ssh://git@example.org:22/me/words.git", "git+https://example.org/me/words.git"),
        ("git+ssh://git@example.org/me/words.git@v2", "git+https://example.org/me/words.git@v2"),
        *((url, url) for url in (WHEEL, "https://example.org/main.zip", "https://example.org/v2.tar.gz")),
    ],
)
def test_the_workflow_installs_from_what_was_given(given, requirement):
    assert find_origin(given) == Origin(requirement)


def test_a_bare_repository_is_a_repository(tmp_path):
    git(tmp_path, "init", "--bare")
    assert find_origin(str(tmp_path)) == Origin(f"git+{tmp_path.as_uri()}")


@pytest.mark.parametrize("given", ["missing.whl", "https://example.org/${{ secrets.X }}", "git+x\nrun: y"])
def test_a_bad_origin_is_refused(given):
    with pytest.raises(UserError, match="Give --from"):
        origin_of_new_site(given)


@pytest.mark.parametrize(
    "remote", [None, "/gone/words.git", "../words", "file:///words", "work:me/words.git"]
)
def test_a_clone_without_a_public_remote_names_itself_and_warns(clone, remote):
    if remote:
        git(clone, "remote", "add", "origin", remote)
    found = find_origin(None)
    assert found == Origin(f"git+{clone.as_uri()}")
    assert "GitHub cannot reach" in found.warning


def test_a_clone_names_its_public_remote_and_its_commit_once_that_is_pushed(clone):
    git(clone, "remote", "add", "origin", "git@example.org:me/words.git")
    assert find_origin(None) == Origin("git+https://example.org/me/words.git")
    git(clone, "update-ref", "refs/remotes/origin/main", "HEAD")
    commit = git(clone, "rev-parse", "HEAD").strip()
    assert find_origin(None) == Origin(f"git+https://example.org/me/words.git@{commit}")
    assert find_origin(None).warning is None


@pytest.mark.parametrize(
    "record", [None, {"url": "file:///unzipped", "dir_info": {}}, {"url": "file:///deleted.whl"}]
)
def test_a_copy_of_unknown_origin_starts_a_site_and_warns(installed_from, record):
    installed_from(record)
    assert "set WORDWORKS" in origin_of_new_site(None).warning
