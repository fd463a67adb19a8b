"""A player never loses a word, a win or a streak."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.games import SCRIPTS
from tests.support.player import TODAY

TOMORROW = "2026-12-26"
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15 Version/18.1 Safari/604.1"
)


@pytest.fixture
def answer(column):
    return lambda day=TODAY: column("from wordle_schedule select word where day = ? and n_letters = 5", day)[
        0
    ]


def imported(player, games):
    backup = {"app": "wordworks", "format": 1, "games": games, "settings": {}}
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": json.dumps(backup).encode()}
    player("#import-file").set_input_files(file)


@pytest.mark.parametrize("game", SCRIPTS)
def test_typed_letters_outlast_the_page(player, column, game):
    word, script = column(SCRIPTS[game].guess)[0], SCRIPTS[game]
    player.visit(f"{game}/?mode=daily")
    expect(player("[data-puzzle-name]:visible").first).to_contain_text("359")
    player.type(word)
    expect(player(script.draft)).to_have_text(word.upper())
    player.page.close()
    player.new_tab().visit(f"{game}/?mode=daily")
    expect(player(script.draft)).to_have_text(word.upper())
    player.press("Enter")
    expect(player(script.answered)).to_have_count(1)
    player.page.reload()
    expect(player(script.answered)).to_have_count(1)
    expect(player(script.draft)).to_have_text("")


def test_an_import_keeps_a_live_game_and_says_so(player, ladder):
    path = ladder()
    player.visit("cacaple/").enter(*path[1:-1])
    expect(player("#rungs li")).to_have_count(len(path) - 1)
    given_up = {
        **player.saves("cacaple")[TODAY],
        "id": TODAY,
        "moves": ["-quit"],
        "result": {"won": False, "score": 0},
    }
    imported(player, {"cacaple": [given_up]})
    player.expect_toast("Parties gardées telles quelles sur cet appareil : 1.")
    player.enter(path[-1])
    player.expect_figures(played=1, winRate=100)


def test_an_import_keeps_each_win_and_the_better_score_and_says_so(player):
    def save(day, mode, moves, **result):
        puzzle = {"answer": "float", "limit": 6}
        return {"id": f"{day}/5", "mode": mode, "puzzle": puzzle, "moves": moves, "at": 1e9} | result

    def scored(word):
        result = {"won": True, "score": len(word)}
        return {
            "id": TODAY,
            "mode": "daily",
            "puzzle": [1],
            "moves": [word, "=1"],
            "at": 1e9,
            "result": result,
        }

    won, lost = {"won": True, "score": 1}, {"won": False, "score": 0}
    here = [save("2026-12-01", "daily", ["crane"]), save("2026-12-02", "archive", ["float"], result=won)]
    there = [
        save("2026-12-01", "archive", ["float"], result=won),
        save("2026-12-02", "daily", ["-quit"], result=lost),
    ]
    imported(player.visit(""), {"wordle": here, "biggest": [scored("cat")]})
    player.expect_toast("Games imported: 3.")
    imported(player, {"wordle": there, "biggest": [scored("championship")]})
    player.expect_toast(
        "Games replaced by the backup’s better result: 2. Games kept as they are on this device: 1."
    )
    assert [each["result"] for each in player.saves("wordle").values()] == [won, won]
    assert player.saves("biggest")[TODAY]["result"]["score"] == 12


def test_midnight_leaves_a_board_on_which_nothing_stands_and_the_streak_can_be_kept(new_player, ladder):
    player = new_player(time=f"{TODAY}T23:57").visit("cacaple/")
    expect(player("#rungs .row")).to_have_text([ladder()[0].upper()])
    player.press("a", "Backspace")
    player.set_time(f"{TOMORROW}T00:02")
    expect(player(".banner")).to_contain_text("nouvelle partie")
    player.enter(*ladder()[1:])
    player.expect_figures(played=1, streak=1)


def test_a_tab_that_was_hidden_all_night_moves_on(player, ladder):
    hide = """(value) => {
        Object.defineProperty(document, "hidden", {value, configurable: true});
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    expect(player.visit("cacaple/")("#rungs .row")).to_have_text([ladder()[0].upper()])
    player.page.evaluate(hide, True)
    player.set_time(f"{TOMORROW}T08:00")
    player.page.evaluate(hide, False)
    expect(player("#rungs .row")).to_have_text([ladder(TOMORROW)[0].upper()])


def test_starting_a_random_game_leaves_the_daily_alone(player):
    player.visit("wordle/?mode=practice").enter("aahed")
    expect(player("#rows .row")).to_have_count(1)
    player.visit("wordle/?mode=daily").enter("aahed")
    expect(player("#rows .row")).to_have_count(1)
    player.open("settings").get_by_text("Start New Game").click()
    player("#abandon .primary").click()
    expect(player("#mode")).to_have_text("Random word")
    saves = player.saves("wordle")
    assert saves[f"{TODAY}/5"]["moves"] == ["aahed"]
    assert [save["mode"] for save in saves.values() if "result" in save] == ["practice"]


def test_skip_asks_about_any_word_and_takes_no_second_press(player):
    player.visit("biggest/?mode=classic")
    expect(player("#constraint")).not_to_be_empty()
    player.type("zzz")
    player("#skip").click()
    player("#confirm .primary").click()
    expect(player("#round-number")).to_have_text("Round 2/11")
    player("#skip").evaluate("(button) => button.click()")
    assert [save["moves"] for save in player.saves("biggest").values()] == [["-skip"]]
    player("#skip").click()
    expect(player("#round-number")).to_have_text("Round 3/11")


def test_a_finished_classic_set_and_an_imported_game_can_be_found_again(player):
    player.visit("biggest/?mode=practice")
    expect(player("#constraint")).not_to_be_empty()
    result = {"won": True, "score": 5}
    classic = {
        "id": "c",
        "mode": "classic",
        "puzzle": [1],
        "moves": ["hello", "=1"],
        "at": 1e9,
        "result": result,
    }
    unfinished = {"id": "p", "mode": "practice", "puzzle": [1, 2, 3], "moves": ["-skip"], "at": 2e9}
    imported(player, {"biggest": [classic, unfinished]})
    player.expect_toast("Games imported: 2.")
    expect(player.open("statistics")).to_contain_text("Best classic score 5")
    player.open("menu").locator("#recent button", has_text="In progress").click()
    expect(player("#round-number")).to_have_text("Round 2/3")
    player.open("menu").locator("#recent button", has_text="Classic").click()
    expect(player("#score")).to_contain_text("Classic")


@pytest.mark.parametrize("query", ["mode=daily", f"date={TODAY}"])
def test_a_tab_that_is_restored_tomorrow_has_or_offers_tomorrows_puzzle(player, query):
    player.visit(f"wordle/?{query}")
    expect(player("#mode")).to_have_text("No. 359")
    player.set_time(f"{TOMORROW}T09:00")
    player.page.reload()
    if "date" in query:
        player(".banner").get_by_text("Play it").click()
    expect(player("#mode")).to_have_text("No. 360")


def test_the_offer_of_a_new_puzzle_is_above_a_dialog_and_leaves_the_row_in_view(new_player):
    player = new_player(size={"width": 320, "height": 568}).visit("wordle/?mode=daily")
    player.enter("aahed", "aalii", "aargh", "abaca", "abaci")
    expect(player("#rows .row")).to_have_count(5)
    player.open("statistics")
    player.set_time(f"{TOMORROW}T00:00:01")
    player("dialog[open] .banner").get_by_text("Play it").click(trial=True)
    player.press("Escape")
    expect(player("body > #banners .banner")).to_be_visible()
    assert player.is_whole_on_screen("#draft")
    player.page.set_viewport_size({"width": 568, "height": 320})
    assert player.is_whole_on_screen("#draft")


def test_a_daily_begun_yesterday_keeps_the_streak_and_its_secret(new_player, ladder):
    player = new_player(time="2026-12-24T12:00").visit("cacaple/")
    player.enter(*ladder("2026-12-24")[1:])
    player.expect_figures(streak=1)
    player.set_time(f"{TODAY}T23:00")
    player.visit("cacaple/").enter(ladder()[1])
    expect(player("#rungs li")).to_have_count(2)
    player.set_time(f"{TOMORROW}T08:00")
    player.visit("cacaple/").open("statistics")
    player.expect_figures(streak=1)
    expect(player.open("yesterday")).to_contain_text("n’est pas finie")
    expect(player("#yesterday-steps li")).to_have_count(0)
    player(".banner").get_by_text("La finir").click()
    player.enter(*ladder()[2:])
    player.expect_figures(streak=2)


def test_a_hub_card_leads_to_the_daily(player):
    player.visit("wordle/?mode=practice").enter("aahed")
    expect(player("#rows .row")).to_have_count(1)
    player.visit("")('[data-game="wordle"]').click()
    expect(player("#mode")).to_have_text("No. 359")


def test_a_challenge_has_its_theme_resumes_shares_itself_and_is_no_win_for_its_maker(new_player):
    maker = new_player().visit("wordle/")
    maker("#start summary").click()
    maker("#start [name=answers]").select_option("food")
    maker("#start [data-starts]").click()
    expect(maker("#mode span")).to_have_text(["Random word", "food"])
    [word] = [save["puzzle"]["answer"] for save in maker.saves("wordle").values()]
    maker.enter(word)
    maker.context.grant_permissions(["clipboard-read", "clipboard-write"])
    maker("#challenge").click()
    maker.expect_toast("Copied")
    link = maker.page.evaluate("navigator.clipboard.readText()").removeprefix(maker.host.url)
    expect(maker.visit(link)(".banner")).to_contain_text("You have already played this word")
    assert len(maker.saves("wordle")) == 1

    friend = new_player().visit(link)
    expect(friend("#mode span")).to_have_text(["Challenge", "food"])
    friend.enter("aahed", "aahed")
    friend.expect_toast("You have already tried AAHED.")
    friend.visit("wordle/").open("menu").locator("#recent button").click()
    expect(friend("#guess-count")).to_have_text("1/6 guesses used")
    friend.press(*["Backspace"] * 5)
    friend.enter(word)
    expect(friend("#result")).to_be_visible()
    assert friend.shared_text().endswith(link)


def test_a_ruled_out_letter_is_named(player):
    save = {"id": "p", "mode": "practice", "puzzle": [1, 6], "moves": ["-skip"], "at": 2e9}
    imported(player.visit("biggest/"), {"biggest": [save]})
    player.open("menu").locator("#recent button").click()
    expect(player("#constraint")).to_contain_text("only vowel is A")
    player.type("be")
    player.expect_toast("E is ruled out")


def test_a_double_tap_never_lands_on_what_appears_beneath_it(player):
    player.visit("wordle/?mode=daily")
    player('.status-row [data-opens="settings"]').dblclick()
    expect(player("#settings")).to_be_visible()
    player("#settings [data-closes]").dblclick()
    expect(player("dialog[open]")).to_have_count(0)
    player('[data-key="a"]').dblclick()
    player.tap("s")
    expect(player("#draft")).to_have_text("AAS")


def test_a_phone_on_its_side_shows_ten_letters_and_the_results_buttons(new_player, column):
    player = new_player(size={"width": 568, "height": 320}).visit(f"wordle/?date={TODAY}&length=10")
    player.enter(*column("from wordle_schedule select word where day = ? and n_letters = 10", TODAY))
    expect(player("#definition em").first).to_be_visible()
    assert player.is_whole_on_screen("#result button:visible")
    tile = player("#rows .tile").first
    assert float(re.sub("px", "", tile.evaluate("(tile) => getComputedStyle(tile).fontSize"))) >= 14
    assert tile.bounding_box()["height"] >= 34


@pytest.mark.parametrize("is_safari", [True, False])
def test_safari_players_with_a_streak_are_told_once_that_it_can_be_erased(new_player, answer, is_safari):
    player, told = new_player(**({"user_agent": IPHONE} if is_safari else {})), []
    for day in ("2026-12-23", "2026-12-24", TODAY):
        player.set_time(f"{day}T12:00")
        player.visit("wordle/?mode=daily").enter(answer(day))
        expect(player("#answer")).to_have_text(answer(day).upper())
        told.append(
            player(
                ".banner",
            ).count()
        )
        if told[-1]:
            with player.page.expect_download():
                player(".banner").get_by_text("Save backup").click()
    assert told == [0, is_safari, 0]
