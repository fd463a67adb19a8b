"""What players stored with earlier releases must open whole. Never edit these fixtures."""

import json
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.commands import FIXTURES
from tests.support.games import SCRIPTS
from tests.support.player import TODAY

STORAGE = json.loads((FIXTURES / "formats/storage-1.json").read_text(encoding="utf-8"))


def put(player, values):
    player.visit("").page.evaluate(
        "(all) => { Object.assign(localStorage, JSON.parse(all)) }", json.dumps(values)
    )
    player.page.reload()


def restore_storage(player):
    put(player, STORAGE)


def restore_backup(player):
    player.visit("")("#import-file").set_input_files(FIXTURES / "formats/backup-1.json")
    player.expect_toast("Games imported: 8")


@pytest.mark.parametrize("restore", [restore_storage, restore_backup])
def test_saves_of_format_1(player, restore):
    restore(player)
    expect(player(".card-state")).to_have_text(
        [f"{status} No. 359 · Streak: 1" for status in ("Solved", "Finished", "Solved", "Solved")]
    )
    for game, rows in {"wordle": 3, "cacaple": 5, "proxle": 4}.items():
        expect(player.visit(f"{game}/?date={TODAY}")(SCRIPTS[game].answered)).to_have_count(rows)
    expect(player.visit("biggest/")("tfoot")).to_have_text("Total14")
    expect(player.visit("biggest/?mode=classic")("#round-number")).to_have_text("Round 2/11")
    expect(player.visit("cacaple/?date=2026-12-01")("#progress")).to_contain_text("1 indice")
    expect(player.visit("proxle/?mode=attack")("#guesses")).to_contain_text("tulip")
    expect(player.visit("wordle/")("#mode span")).to_have_text(["Random word", "animals · hard mode"])
    expect(player("html")).to_have_attribute("data-theme", "sunset")
    assert player.storage() == STORAGE


def test_saves_with_a_draft_a_limit_of_their_own_and_the_warmth_of_similar_words(player):
    put(player, json.loads((FIXTURES / "formats/storage-1-drafts.json").read_bytes()))
    expect(player.visit("wordle/?mode=daily")("#guess-count")).to_have_text("1/8 guesses used")
    expect(player("#draft .tile")).to_have_text(["D", "", "N", "", ""])
    expect(player.visit("proxle/")("#guesses .hint")).to_have_text(["wing 80%", "hen 75%"])


def test_ten_years_of_daily_play_fit_in_storage_and_in_a_backup(player):
    days = [str(date.fromisoformat(TODAY) - timedelta(days=n)) for n in range(3653)]
    put(
        player,
        {key.replace(TODAY, day): value for key, value in STORAGE.items() if TODAY in key for day in days},
    )
    expect(player(".streak")).to_have_text(["No. 359 · Streak: 3653"] * 4)
    with player.page.expect_download() as download:
        player("#export").click()
    player.page.evaluate("localStorage.clear()")
    player("#import-file").set_input_files(download.value.path())
    player.expect_toast(f"Games imported: {4 * 3653:,}")
