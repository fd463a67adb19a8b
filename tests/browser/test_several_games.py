"""A site of the maintainer's own games, on the real words."""

import json
import re

import duckdb
import pytest
from filelock import FileLock
from playwright.sync_api import expect

from tests.support.analysts import diff, explain
from tests.support.commands import wordworks
from tests.support.corpus import write
from tests.support.player import TODAY

SETTINGS = """format = 2
[site]
report = true
[games.wordle]
[games.kids]
kind = "wordle"
language = "en"
title = "Little Wordle"
lengths = [4]
[games.mots]
kind = "wordle"
language = "fr"
lengths = [5]
[games.poople]
kind = "ladder"
language = "en"
targets = { poop = "💩" }
"""
IDS = ["wordle", "kids", "mots", "poople"]
POOP = ["boat", "coat", "coot", "coop", "poop"]
DAY = "2026-12-26"


@pytest.fixture(scope="session")
def site(run_folder, real_build):
    folder = run_folder / "several-games"
    with FileLock(run_folder / "several-games.lock"):
        if not (folder / "build/site").exists():
            write(folder / "data/wordworks.toml", SETTINGS)
            wordworks("schedule", "update", cwd=folder)
            for game, word in (("wordle", "hand"), ("kids", "frog"), ("mots", "École"), ("poople", POOP[0])):
                wordworks("schedule", "pin", game, DAY, word, cwd=folder)
            assert "Warning" not in wordworks("build", cwd=folder).stderr
    return folder


@pytest.fixture
def visitor(new_player, site):
    return new_player(site / "build/site", time=f"{DAY}T12:00")


def test_each_game_has_its_own_card_saves_statistics_and_backup_entry(visitor, site):
    visitor.visit(f"kids/?date={DAY}").enter("hand", "frog")
    expect(visitor("#result")).to_contain_text("You got it!")
    visitor.visit(f"wordle/?date={DAY}&length=4").open("statistics")
    visitor.expect_figures(played=0)
    visitor.visit(f"mots/?date={DAY}").enter("salle")
    expect(visitor("#rows .row")).to_have_count(1)
    visitor.visit("poople/").enter(*POOP[1:])
    expect(visitor("#statistics")).to_contain_text("Solved, with 1 extra step")

    visitor.visit("")
    expect(visitor(".card h3")).to_have_text(["Wordle Ultimate", "Little Wordle", "Mots", "Poople"])
    expect(visitor(".card .status")).to_have_text(["Not played yet", "Solved", "In progress", "Solved"])
    expect(visitor(".card-language")).to_have_text(["French"])
    with visitor.page.expect_download() as download:
        visitor("#export").click()
    assert list(json.loads(download.value.path().read_text())["games"]) == IDS[1:]
    sql = """from plays select game, list(word order by move_number) as words, any_value(coalesce(answer, target))
        group by 1 order by 1"""
    plays = wordworks("query", sql, "--plays", download.value.path(), "--format", "json", cwd=site).stdout
    assert [list(row.values()) for row in json.loads(plays)] == [
        ["kids", ["hand", "frog"], "frog"],
        ["mots", ["salle"], "ecole"],
        ["poople", POOP[1:], "poop"],
    ]


def test_two_wordles_keep_their_own_settings(visitor):
    visitor.visit("kids/")("#start [name=theme]").select_option("sunset")
    expect(visitor("[name=length]")).to_have_count(0)
    expect(visitor.visit("wordle/")("html")).to_have_attribute("data-theme", "classic")
    expect(visitor.visit("kids/")("html")).to_have_attribute("data-theme", "sunset")


def test_a_french_wordle_is_french_throughout(visitor):
    visitor.visit(f"mots/?date={DAY}")
    expect(visitor("html")).to_have_attribute("lang", "fr")
    expect(visitor(".keyboard > div").first).to_have_text("AZERTYUIOP")
    visitor.enter("mouth")
    visitor.expect_toast("MOUTH n’est pas un mot de 5 lettres du dictionnaire.")
    visitor.enter("salle")
    expect(visitor("#status")).to_have_text("Il n’y a qu’un L. Encore 5 essais.")
    visitor.page.evaluate(
        "document.body.dispatchEvent(new KeyboardEvent('keydown', {key: 'É', bubbles: true}))"
    )
    visitor.enter("cole")
    expect(visitor("#answer")).to_have_text("ÉCOLE")
    expect(visitor("#definition em")).to_have_text("nom")
    assert "Mots n° 2\n5 lettres · 2/6" in visitor.shared_text()
    visitor("#open-coach").click()
    expect(visitor("#advice-list li").first).to_contain_text(
        re.compile("1\u202f0\\d\\d mots possibles → .*Stratégie", re.S)
    )
    assert visitor.accessibility_violations() == []
    english = re.compile(r"\b(the|and|your|of|by|with|from|guess|letters)\b", re.I)
    assert not english.findall(visitor("body").text_content())
    visitor.page.goto(visitor("#menu .note a").evaluate("(link) => link.href"))
    expect(visitor("h1")).to_have_text("Crédits")
    assert not english.findall(" ".join(visitor(".card > :not(.note)").all_text_contents()))


def test_an_english_ladder_speaks_english_and_shows_its_blocked_target(visitor, site):
    visitor.visit("poople/", close_help=False)
    expect(visitor("#help")).to_contain_text("one letter")
    visitor.enter("moon")
    visitor.expect_toast("Change exactly one letter")
    expect(visitor("#goal")).to_have_text("Target POOP 💩")
    expect(visitor("#progress")).to_have_text("0 steps · minimum 3")
    assert "no (blocked)" in explain(site / "build", "poop")


def test_the_views_span_the_games(site):
    with duckdb.connect(site / "build/words.duckdb", read_only=True) as database:
        assert database.sql("from games select id, kind, language").fetchall() == [
            ("wordle", "wordle", "en"), ("kids", "wordle", "en"), ("mots", "wordle", "fr"), ("poople", "ladder", "en"),
        ]  # fmt: skip
        pinned = f"""from puzzles join games on id = game join lexicon using (language, word, n_letters)
            select game, spelling, number where day = '{DAY}' and (n_letters = 4 or language = 'fr') order by game"""
        assert database.sql(pinned).fetchall() == [
            ("kids", "frog", 2),
            ("mots", "école", 2),
            ("poople", "boat", 2),
            ("wordle", "hand", 2),
        ]
        assert database.sql("from wordle_schedule select count(distinct n_letters)").fetchall() == [(7,)]
        assert database.sql("from game_kids.wordle_schedule select distinct n_letters").fetchall() == [(4,)]


def test_the_commands_know_every_game(site, real_build, tmp_path):
    shown = wordworks("schedule", "show", "--days", "1", cwd=site).stdout
    assert [line for line in shown.splitlines() if line[0] != " "] == IDS
    assert re.search(
        rf"Little Wordle \(kids\) +accepted, and an answer.*scheduled on {DAY}",
        explain(site / "build", "frog"),
        re.S,
    )
    assert re.search(r"Mots +accepted, and an answer", explain(site / "build", "école"))
    assert "Poople days: only in the new build" in diff(real_build, site / "build")
    report = (site / "build/site/report/index.html").read_text(encoding="utf-8")
    assert re.findall(r'section id="game-(\w+)"', report) == IDS

    home = {"WORDWORKS_HOME": str(tmp_path), "WORDWORKS_NOW": f"{DAY}T12:00"}
    played = wordworks("play", "mots", "-g", "--daily", stdin="mouth\nÉcole\n", cwd=site, env=home).stdout
    assert "Gagné en 1 essai\xa0! Le mot était ECOLE (école)." in played
    assert "100%" in wordworks("scores", "--game", "mots", cwd=site, env=home).stdout
    assert "No games" in wordworks("scores", cwd=site, env=home).stdout
    assert "Choose from: wordle, kids, mots." in wordworks("play", "poople", cwd=site, check=False).stderr


@pytest.mark.parametrize(
    ("words", "start"), [("cat cot cog dog", "cat"), ("banter batter better letter", "banter")]
)
def test_a_ladder_takes_three_to_six_letters(new_player, tiny, words, start):
    *_, target = path = words.split()
    tiny.configure(
        f'[games.up]\nkind = "ladder"\nlanguage = "en"\ntargets = {{ {target} = "🪜" }}\nmin_distance = 3',
        games=[],
    )
    for name in ("add", "familiar"):
        tiny.write(f"languages/en/{name}.txt", "\n".join(path))
    tiny.build()
    player = new_player(tiny.output.site, size={"width": 320, "height": 568}).visit(f"?date={TODAY}")
    expect(player("#rungs .row")).to_have_text([start.upper()])
    assert player.is_whole_on_screen(".tile, .rung-label")
    player.enter("ab")
    player.expect_toast(f"It takes {'three' if len(start) == 3 else 'six'} letters")
    player.press("Backspace", "Backspace")
    player.enter(*path[1:])
    player.expect_figures(played=1, winRate=100)


def test_biggest_word_and_proxle_can_come_twice(new_player, tiny):
    tiny.configure(
        "".join(f'[games.{kind}-2]\nkind = "{kind}"\nlanguage = "en"\n' for kind in ("biggest", "proxle"))
    )
    tiny.build()
    with tiny.open_database(read_only=True) as database:
        [(word, slot)] = database.sql(
            f"from game_proxle_2.proxle_schedule select word, slot where day = '{TODAY}'"
        ).fetchall()
        assert database.sql("select round(game_proxle_2.similarity('cat', 'cat'))").fetchall() == [(1,)]
    player = new_player(tiny.output.site).visit("proxle-2/")
    player.win([f"{word} {slot}"])
    player.expect_figures(played=1)
    player.visit(f"biggest-2/?date={TODAY}")("#skip").click()
    expect(player("#round-number")).to_have_text("Round 2/5")
    assert [len(player.saves(game)) for game in ("proxle", "proxle-2", "biggest", "biggest-2")] == [
        0,
        1,
        0,
        1,
    ]
