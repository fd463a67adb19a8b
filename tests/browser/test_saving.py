import tempfile

import pytest
from playwright.sync_api import expect

from tests.support.player import TODAY

BLOCKED = (
    "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('No', 'SecurityError') }})"
)
FULL = "Storage.prototype.setItem = () => { throw new DOMException('Full', 'QuotaExceededError') }"


def import_file(player, content):
    with tempfile.NamedTemporaryFile(suffix=".json") as file:
        file.write(content)
        file.flush()
        player("#import-file").set_input_files(file.name)
        expect(player("#import-file")).to_have_value("")


def win(player, ladder):
    player.visit("cacaple/").enter(*ladder()[1:])
    expect(player("#statistics")).to_be_visible()


def test_export_clear_and_import_twice(player, ladder):
    win(player, ladder)
    before = player.storage()
    with player.visit("").page.expect_download() as download:
        player("#export").click()
    backup = download.value.path().read_bytes()
    player.page.evaluate("localStorage.clear()")
    for message in ("Games imported: 1", "already here"):
        import_file(player, backup)
        player.expect_toast(message)
    assert player.storage() == before
    expect(player('[data-game="cacaple"] .status')).to_have_text("Solved")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"\x89PNG", "not a backup"),
        (b'{"app":"wordworks","format":2}', "newer"),
        (b" " * 20_000_001, "too large"),
    ],
    ids=["wrong", "newer", "oversized"],
)
def test_a_bad_backup_is_refused_with_no_change(player, content, message):
    import_file(player.visit(""), content)
    player.expect_toast(message)
    assert player.storage() == {}


@pytest.mark.parametrize("script", [BLOCKED, FULL], ids=["blocked", "full"])
def test_without_storage_the_game_plays_and_says_so(new_player, ladder, script):
    player = new_player(script=script)
    win(player, ladder)
    expect(player(".banner")).to_contain_text("Impossible d’enregistrer")
    player.expect_figures(played=1)


def test_an_unreadable_save_is_set_aside(player, ladder):
    player.visit("").page.evaluate(f"localStorage['wordworks:/my-games/:play:cacaple:{TODAY}'] = '{{bad'")
    win(player, ladder)
    assert "{bad" in player.storage().values()


def test_two_tabs_play_one_game(player, ladder):
    first = player.visit("cacaple/").page
    player.new_tab().visit("cacaple/").enter(ladder()[1])
    expect(first.locator("#rungs .row")).to_have_count(2)
    second, player.page = player.page, first
    player.enter(*ladder()[2:])
    expect(second.locator("#afterwards")).to_be_visible()
    player.expect_figures(played=1)


def test_with_no_way_to_share_the_text_can_be_selected(new_player, ladder):
    player = new_player(script="delete Navigator.prototype.share; delete Navigator.prototype.clipboard")
    win(player, ladder)
    player("[data-share-by]:visible").click()
    expect(player("#statistics textarea")).to_be_focused()
    assert player("#statistics textarea").input_value().startswith("Cacaple")


def test_with_a_share_sheet_copy_is_offered_too(new_player, ladder):
    player = new_player(script="navigator.share = async ({text}) => { window.sent = text }")
    win(player, ladder)
    player('[data-share-by="sheet"]').click()
    assert player.page.evaluate("sent") == player.shared_text()
