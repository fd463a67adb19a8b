"""What every kind must have, and that a new one needs nothing more."""

import ast
import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.support.commands import FIXTURES, ROOT, wordworks
from tests.support.corpus import write
from tests.support.games import SCRIPTS
from wordworks.kinds import kind_names
from wordworks.project.settings.defaults import DEFAULT_GAMES

PACKAGE = ROOT / "pipeline/wordworks"
LAYERS = "cli project kinds analysis schedule languages site warehouse sources reading support".split()
MAY_NAME_KINDS = ("project/settings/defaults.py", "project/upgrade/")


def modules():
    return {
        ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts): path
        for path in PACKAGE.rglob("*.py")
    }


def imports(path):
    """Those inside functions too."""
    nodes = (
        node
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.ImportFrom)
    )
    names = {
        name for node in nodes for each in node.names for name in (node.module, f"{node.module}.{each.name}")
    }
    return {name for name in names if name.startswith("wordworks.")}


@pytest.mark.parametrize("kind", kind_names())
def test_a_kind_has_one_folder_in_each_tree_and_is_played_by_the_shared_tests(kind):
    assert (ROOT / "sql/kinds" / kind / "puzzles.sql").is_file()
    for name in (
        "page.html.j2",
        "dialogs.html.j2",
        "later.css",
        "card.html.j2",
        "style.css",
        "boot.ts",
        "main.ts",
        "rules.ts",
        "texts/en.json",
    ):
        assert (ROOT / "site_template/kinds" / kind / name).is_file()
    assert (ROOT / "tests/kinds" / kind / "rules.test.ts").is_file()
    assert kind in {DEFAULT_GAMES[game]["kind"] for game in SCRIPTS}


def test_imports_point_down_and_never_in_a_circle():
    assert {path.name for path in PACKAGE.glob("*.py")} == {"__init__.py", "__main__.py"}
    found = modules()
    graph = {name: imports(path) & found.keys() for name, path in found.items()}
    upward = [
        (name, other)
        for name, path in found.items()
        for other in imports(path)
        if name.count(".") > 1 and LAYERS.index(other.split(".")[1]) < LAYERS.index(name.split(".")[1])
    ]
    assert upward == []
    while leaves := {name for name, needs in graph.items() if not needs & graph.keys()}:
        graph = {name: needs for name, needs in graph.items() if name not in leaves}
    assert graph == {}


@pytest.mark.parametrize("kind", kind_names())
def test_no_other_code_names_a_kind(kind):
    named = re.compile(rf"""kinds[./]{kind}\b|["']{kind}["']""")
    for name, path in modules().items():
        place = path.relative_to(PACKAGE).as_posix()
        if not place.startswith((f"kinds/{kind}/", *MAY_NAME_KINDS)):
            assert not named.search(path.read_text(encoding="utf-8")), name


def test_a_new_kind_is_built_and_played_with_no_edit_elsewhere(tmp_path, new_player):
    checkout, site = tmp_path / "checkout", tmp_path / "site"
    for name in ("pipeline", "sql", "site_template", "data"):
        shutil.copytree(ROOT / name, checkout / name)
    shutil.copy(ROOT / "package-lock.json", checkout)
    added = [path.relative_to(FIXTURES / "unscramble") for path in (FIXTURES / "unscramble").rglob("*.*")]
    assert not any((checkout / path).exists() for path in added)
    shutil.copytree(FIXTURES / "unscramble", checkout, dirs_exist_ok=True)
    games = "".join(
        f'[games.{id_}]\nkind = "{kind}"\nlanguage = "tiny"\n'
        for id_, kind in (("mix", "unscramble"), ("find", "wordle"))
    )
    write(site / "data/wordworks.toml", f"format = 2\n{games}")
    write(
        site / "data/languages/tiny/language.toml",
        'name = "Tiny"\nalphabet = "a e l m n o"\ndictionary = "words.txt"',
    )
    write(site / "data/languages/tiny/words.txt", "lemon\nmelon\n")

    def command(*arguments):
        return wordworks(*arguments, cwd=site, env={"PYTHONPATH": str(checkout / "pipeline")}).stdout

    command("schedule", "update", "--until", "2027-06-01")
    command("schedule", "pin", "mix", "2026-12-26", "Melon")
    assert "2 words to unscramble" in command("build")
    assert (
        "scheduled on 2026-12-26, puzzle 2"
        in command("explain", "melon").partition("Mix")[2].partition("Find")[0]
    )

    player = new_player(site / "build/site", time="2026-12-26T12:00").visit("")
    expect(player('[data-game="mix"]')).to_contain_text("Put the letters back in order.")
    expect(player.visit("mix/")("#prompt")).to_have_text("E L M N O")
    player.enter("lemon")
    player.expect_toast("LEMON is not it.")
    player.enter("melon")
    expect(player("#prompt")).to_have_text("Unscrambled!")
    expect(player.visit("")('[data-game="mix"] .card-state')).to_have_text("Solved No. 2 · Streak: 1")
    with player.page.expect_download() as download:
        player("#export").click()
    sql = "from plays join puzzles using (game, day, word) select game, word, number"
    plays = command("query", sql, "--plays", download.value.path(), "--format", "json")
    assert json.loads(plays) == [{"game": "mix", "word": "melon", "number": 2}]
