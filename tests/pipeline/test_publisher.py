"""An editor's week, other hosts, being found, and renaming."""

import json
import re
import shutil
import zipfile
from datetime import date

import duckdb
import pytest

from tests.support.commands import contents, wordworks
from tests.support.corpus import FIRST_DAY, write
from wordworks.project.renaming import rename_game
from wordworks.schedule.pin import pin_puzzle
from wordworks.support.errors import UserError
from wordworks.support.locations import BUNDLED_DATA

GAMES = ("wordle", "biggest", "cacaple", "proxle")
MAIN = '{{% extends "base.html" %}}{{% block scripts %}}{}{{% endblock %}}'
CLASHES = """from puzzles as one join puzzles as other using (word) select one.game, one.day, word
    where one.game < other.game and abs(one.day - other.day) <= 7 and greatest(one.day, other.day) > '2027-01-02'"""


def page(tiny, path):
    return (tiny.output.site / path / "index.html").read_text(encoding="utf-8")


def test_every_kind_rises_through_the_week_and_no_word_is_in_two_games(tmp_path, query):
    assert query(CLASHES) == []
    data = shutil.copytree(
        BUNDLED_DATA,
        tmp_path / "data",
        ignore=shutil.ignore_patterns("schedule", "record", "languages", "proxle", "rounds.toml"),
    )
    write(
        data / "wordworks.toml",
        "format = 2\n" + "".join(f'[games.{each}]\norder = "weekly-ramp"\n' for each in GAMES),
    )
    wordworks("schedule", "update", "--start", "2027-01-04", "--until", "2027-07-04", cwd=tmp_path)
    wordworks("build", cwd=tmp_path)
    with duckdb.connect(tmp_path / "build/words.duckdb", read_only=True) as database:
        assert database.sql(CLASHES).fetchall() == []
        weeks = database.sql(
            """from puzzles select game, list(difficulty order by day)
            where n_letters = 5 or game <> 'wordle' group by game, week(day)"""
        ).fetchall()
    assert len(weeks) == 4 * 26
    for _, (*weekdays, sunday) in weeks:
        assert weekdays == sorted(weekdays)
        assert weekdays[2] <= sunday <= weekdays[3]
    for game in GAMES:
        monday, saturday = (sum(week[day] for its, week in weeks if its == game) / 26 for day in (0, 5))
        assert monday < 0.25 < 0.75 < saturday


def test_a_ramp_that_is_switched_on_keeps_the_past_and_pinned_days(tiny):
    tiny.configure("", games=["cacaple"])
    tiny.update(until=date(2027, 2, 28))
    hardest = tiny.rows("from ladder_schedule select target, word order by par desc, word limit 1")[0]
    with tiny.scope("cacaple") as scope:
        pin_puzzle(scope, date(2027, 1, 4), list(hardest))
    before = tiny.read("schedule/cacaple.csv").splitlines()
    tiny.configure('[games.cacaple]\norder = "weekly-ramp"', games=[])
    with pytest.raises(UserError, match="schedule update"):
        tiny.build()
    tiny.update(until=None, extends=False)
    tiny.build()
    after, monday = tiny.read("schedule/cacaple.csv").splitlines(), (date(2027, 1, 4) - FIRST_DAY).days + 1
    assert (after[:7], after[monday]) == (before[:7], before[monday])
    assert after != before


@pytest.mark.parametrize("own_list", [False, True])
def test_no_file_depends_on_a_day_that_is_further_ahead(tiny, own_list):
    """If other puzzles on those days give the very same site, it holds nothing of them."""
    settings = "".join(f"[games.{each}]\npublish_days = 2\n" for each in GAMES)
    tiny.configure(
        settings
        + '[games.own]\nkind = "wordle"\nlanguage = "en"\nwords = "own.csv"\npublish_days = 2\n' * own_list
    )
    rows = [
        f"{word},Clue {word}"
        for word in "whale horse bread apple heart tiger china pizza lemon melon".split()
    ]
    tiny.write("own.csv", "\n".join(["word,clue", *rows]))
    site = tiny.build().site.files
    tiny.write("own.csv", "\n".join(["word,clue", *rows[:8], "mango,Another", "peach,And another"]))
    for game in GAMES:
        header, *days = tiny.read(f"schedule/{game}.csv").splitlines()
        later = [day[:10] + days[0][10:] for day in days[8:]]
        tiny.schedule(game, "\n".join([header, *days[:8], *later]))
    if own_list:
        tiny.update(until=None, extends=False)
    assert tiny.build().site.files == site
    assert '"until":"2026-12-27"' in page(tiny, "proxle")


@pytest.mark.parametrize(
    "tag",
    [
        '<script src="https://stats.example/a.js"></script>',
        '<img src="//stats.example/pixel.gif" alt="">',
        '<link rel="stylesheet" href="https://STATS.example/a.css">',
        "<style>p { background: url(https://stats.example/a.png) }</style>",
    ],
)
def test_a_template_may_load_only_from_an_allowed_host(tiny, tag):
    tiny.configure("", games=["wordle"])
    tiny.write("templates/main.html", MAIN.format(tag + '<a href="https://example.org/">Us</a>'))
    with pytest.raises(UserError, match=r'(?s)templates.*allow_origins = \["https://stats.example"\]'):
        tiny.build()
    tiny.configure('[site]\nallow_origins = ["https://stats.example/"]', games=["wordle"])
    tiny.build()
    assert "connect-src 'self' https://stats.example;" in page(tiny, "")


@pytest.mark.parametrize(
    "origin", ["*", "stats.example", "https://a.example; script-src *", "https://a.example/x"]
)
def test_an_origin_is_only_a_host(tiny, origin):
    tiny.configure(f"[site]\nallow_origins = [{json.dumps(origin)}]")
    with pytest.raises(UserError, match="a host with no path"):
        tiny.project()


def test_search_engines_get_a_sitemap_one_address_and_a_description_for_each_game(tiny):
    tiny.configure('[site]\ndomain = "games.example.org"\n[games.proxle]\ndescription = "Hot & cold"')
    tiny.write("pages/about.md", "# About\n[Write](mailto:us@example.org)")
    files, url = tiny.build().site.files, "https://games.example.org/"
    paths = ["", *(f"{game}/" for game in GAMES), "about/"]
    assert re.findall("<loc>(.*?)<", files["sitemap.xml"].decode()) == [url + path for path in paths]
    assert files["robots.txt"].decode() == f"Sitemap: {url}sitemap.xml\n"
    assert all(f'rel="canonical" href="{url}{path}"' in page(tiny, path) for path in paths)
    descriptions = [re.search('name="description" content="(.*?)"', page(tiny, game))[1] for game in GAMES]
    assert (len(set(descriptions)), descriptions[-1]) == (4, "Hot &amp; cold")
    assert re.search("(?s)<!--email_off-->.*mailto:.*<!--/email_off-->", page(tiny, "about"))


def test_the_site_carries_its_licences_and_its_source(real_build):
    [licences], [source] = (real_build.glob(f"site/assets/{name}.*") for name in ("licences", "source"))
    for title in ("GNU GENERAL PUBLIC LICENSE", "Apache License", "UNICODE LICENSE V3"):
        assert title in licences.read_text(encoding="utf-8")
    assert "site_template/core/shell.ts" in zipfile.ZipFile(source).namelist()
    assert source.name in (real_build / "site/credits/index.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("moved_by_hand", [[], ["schedule/{}.csv"], ["schedule/{}.csv", "record/{}.jsonl"]])
def test_an_id_that_is_changed_by_hand_is_refused_until_rename_finishes_it(tiny, moved_by_hand):
    tiny.configure('[games.old]\nkind = "proxle"\nlanguage = "en"', games=[])
    tiny.update()
    days = tiny.read("schedule/old.csv")
    tiny.write("wordworks.toml", tiny.read("wordworks.toml").replace("games.old", "games.new"))
    for name in moved_by_hand:
        (tiny.data / name.format("old")).rename(tiny.data / name.format("new"))
    for command in (tiny.build, tiny.update):
        with pytest.raises(UserError, match="`wordworks rename old new`"):
            command()
    rename_game(tiny.data, "old", "new")
    assert "old/index.html" in tiny.build().site.files
    assert tiny.read("schedule/new.csv") == days


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("proxel", "x", 'Did you mean "proxle"'),
        ("proxle", "wordle", "already"),
        ("proxle", "credits", "cannot be the id"),
        ("proxle", "../x", "cannot become"),
    ],
)
def test_a_renaming_that_cannot_be_done_changes_nothing(tiny, old, new, cause):
    tiny.update()
    before = contents(tiny.data)
    assert cause in wordworks("rename", old, new, "--data", tiny.data, check=False).stderr
    assert contents(tiny.data) == before
