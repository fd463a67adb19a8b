import hashlib
import json
import tomllib
from datetime import date

import pytest

from tests.support.commands import ROOT, contents, wordworks
from tests.support.hosts import Cloudflare
from wordworks.project.settings.defaults import DEFAULT_GAMES as GAMES
from wordworks.project.starting.workflow import WORKFLOW, workflow_text
from wordworks.schedule.pin import pin_puzzle
from wordworks.schedule.review import review
from wordworks.support.errors import UserError
from wordworks.support.locations import BUNDLED_DATA

NEW_YEAR = date(2027, 1, 1)


LONE_GAME = "format = 2\n[games.cacaple]\n"


def pin(tiny, game, day, *values):
    with tiny.scope(game) as scope:
        return pin_puzzle(scope, day, list(values))


def test_init_makes_a_project_with_its_own_schedules_from_today(tmp_path):
    wheel = tmp_path / "wordworks-1-py3-none-any.whl"
    wheel.write_text("a wheel")
    wordworks("init", "my site", "--from", wheel, cwd=tmp_path)
    project = tmp_path / "my site"
    assert (project / "vendor" / wheel.name).read_text() == "a wheel"
    assert f'WORDWORKS: "./vendor/{wheel.name}"' in (project / WORKFLOW).read_text()
    assert tomllib.loads((project / "data/wordworks.toml").read_text())["schedule"]["seed"] != 1
    for game in GAMES:
        _, first, *_, last = (project / f"data/schedule/{game}.csv").read_text().splitlines()
        assert (first[:10], last[:10]) == ("2026-12-25", "2028-12-31")
    assert (project / "data/schedule/wordle.csv").read_text()[-500:] not in (
        BUNDLED_DATA / "schedule/wordle.csv"
    ).read_text()

    own = [
        path
        for path in project.rglob("*")
        if path.is_file() and path.parent.name not in ("schedule", "record", "vendor")
    ]
    assert sum(len(path.read_text().splitlines()) for path in own) < 250
    assert all(path.read_text().startswith("# ") for path in project.glob("data/languages/*/*"))

    assert "is now Heart" in wordworks("schedule", "pin", "wordle", "2027-02-14", "Heart", cwd=project).stdout
    shown = wordworks("schedule", "show", "--start", "2027-02-14", "--days", "1", cwd=project).stdout
    assert " heart " in shown
    assert shown.count("2027-02-14  52 ") == len(GAMES)
    assert "unplayable" not in shown

    before = contents(project)
    assert "exists already" in wordworks("init", project, "--from", wheel, check=False).stderr
    assert contents(project) == before


def test_this_repository_carries_the_same_workflow():
    assert (ROOT / WORKFLOW).read_text() == workflow_text(".")


@pytest.mark.parametrize(
    ("game", "values", "cells"),
    [
        ("wordle", ["HEART"], ",heart,"),
        ("biggest", ["7", "6", "5", "4", "3"], ",7,6,5,4,3"),
        ("proxle", ["heart"], ",heart,0"),
        ("proxle", ["cat", "2"], ",cat,2"),
        ("cacaple", ["Cola"], ",caca,cola"),
        ("cacaple", ["vomi", "pâté"], ",vomi,pate"),
    ],
)
def test_a_pin_changes_only_its_day(tiny, game, values, cells):
    tiny.update()
    before = set(tiny.read(f"schedule/{game}.csv").splitlines())
    pin(tiny, game, NEW_YEAR, *values)
    after = tiny.read(f"schedule/{game}.csv").splitlines()
    assert [line[:10] for line in after if line not in before] in ([], [str(NEW_YEAR)])
    assert cells in next(line for line in after if line.startswith(str(NEW_YEAR)))


@pytest.mark.parametrize(
    ("game", "day", "value", "message"),
    [
        ("wordle", date(2026, 12, 25), "heart", "already begun"),
        ("wordle", date(2030, 1, 1), "heart", "update --until 2030-01-01"),
        ("wordle", NEW_YEAR, "china", r"CHINA is not an answer \(name\)"),
        ("wordle", NEW_YEAR, "cat", "4 to 10 letters"),
        ("biggest", NEW_YEAR, "1", "round1 round2"),
        ("wordel", NEW_YEAR, "heart", 'Did you mean "wordle"'),
    ],
)
def test_a_bad_pin_changes_nothing(tiny, game, day, value, message):
    tiny.update()
    before = contents(tiny.data)
    with pytest.raises(UserError, match=message):
        pin(tiny, game, day, value)
    assert contents(tiny.data) == before


def test_the_review_marks_frozen_withdrawn_and_repeated_days(tiny):
    tiny.write("schedule/cacaple.csv", "day,target,word\n2026-12-25,caca,zzzz\n2026-12-26,caca,bols\n")
    with tiny.scope("cacaple") as scope:
        days = [date(2026, 12, day) for day in (24, 25, 26, 28)]
        rows = list(review(scope, lambda *_: (), days))
    assert [(row.number, row.cells, row.remarks) for row in rows] == [
        (1, ["caca", "zzzz"], ["withdrawn: ZZZZ is not in the dictionary", "frozen"]),
        (2, ["caca", "bols"], []),
        (4, ["caca", "bols"], ["repeats 2026-12-26"]),
    ]


def test_a_list_from_a_url_is_checked_then_kept_for_offline_builds(tiny, tmp_path):
    content = f"zorb\n# {tmp_path}\n".encode()
    (tmp_path / "list.txt").write_bytes(content)
    host = Cloudflare(tmp_path)

    def words(sha256):
        tiny.configure(f'[languages.en]\ndictionary = "{host.url}list.txt"\ndictionary_sha256 = "{sha256}"')
        return tiny.column("from stage.dictionary select word")

    right = hashlib.sha256(content).hexdigest()
    with pytest.raises(UserError, match=f"has the SHA-256 {right}"):
        words("0" * 64)
    assert words(right) == ["zorb"]
    host.stop()
    assert words(right) == ["zorb"]
    with pytest.raises(UserError, match=r"could not fetch http.*list\.txt"):
        words("1" * 64)


def test_a_lone_game_is_the_home_page_of_its_own_domain(tiny):
    tiny.configure('[site]\ndomain = "Cacaple.example.org"', games=["cacaple"])
    files = tiny.build().site.files
    manifest = json.loads(files["manifest.webmanifest"])
    assert (manifest["name"], manifest["lang"], manifest["theme_color"]) == ("Cacaple", "fr", "#202020")
    assert b'<html lang="fr">' in files["index.html"]
    assert b'property="og:image" content="https://Cacaple.example.org/assets/preview' in files["index.html"]
    assert files["CNAME"] == b"cacaple.example.org\n"
    assert {"404.html", ".nojekyll", "_headers"} <= set(files)
    assert not any("word" in name or "duckdb" in name for name in files)


def test_the_bundled_schedules_are_not_changed_from_elsewhere(tmp_path):
    assert "wordworks init" in wordworks("schedule", "update", cwd=tmp_path, check=False).stderr
