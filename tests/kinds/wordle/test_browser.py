import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.player import TODAY

MARKS = {"correct": "G", "present": "Y", "absent": "-"}


def with_game(new_player, answer, **puzzle):
    """A player whose puzzle today has this answer."""
    save = json.dumps(
        [1, {"mode": "daily", "puzzle": {"answer": answer, "limit": 6, **puzzle}, "moves": [], "at": 1}]
    )
    key = f"wordworks:/my-games/:play:wordle:{TODAY}/{len(answer)}"
    return new_player(script=f"localStorage[{key!r}] ??= {save!r}").visit(
        f"wordle/?date={TODAY}&length={len(answer)}"
    )


def start_game(player, **choices):
    for name, value in choices.items():
        if not player(f"#start [name={name}]").is_visible():
            player("summary").click()
        player(f"#start [name={name}]").select_option(str(value))
    player("#start [data-starts]").click()
    expect(player("#mode")).to_contain_text("Random word")
    return next(save["puzzle"]["answer"] for save in player.saves("wordle").values() if "result" not in save)


def colours(player, row):
    tiles = player("#rows .row").nth(row).locator(".tile[data-state]")
    expect(tiles.first).to_be_visible()
    return "".join(MARKS[tile.get_attribute("data-state")] for tile in tiles.all())


def test_a_whole_game_from_the_start_screen_and_back(player, query):
    player.visit("wordle/").open("history")
    expect(player("#history")).to_contain_text("No games recorded yet.")
    player.press("Escape")
    answer = start_game(player)
    player.tap(*"aahed", "Enter", *"ab")
    expect(player(".status-row")).to_contain_text(re.compile(r"1/6 guesses used.*2/5 letters", re.DOTALL))
    expect(player("#board .row")).to_have_count(2)
    player.tap("Backspace", "Backspace", *answer, "Enter")
    [(part, definition)] = query(
        "from definitions select part_of_speech, definition where word = ? and rank = 1", answer
    )
    for words in ("You got it!", "Excellent solve.", answer.upper(), f"{part} {definition}"):
        expect(player("#result")).to_contain_text(words)
    shared = player.shared_text()
    assert "5 letters · 2/6" in shared
    assert "🟩🟩🟩🟩🟩" in shared

    player.page.mouse.click(3, 3)
    expect(player("#result")).to_be_hidden()
    expect(player("#status")).to_have_text("Solved! Nice work.")
    player("#show-result").click()
    player("#play-again").click()
    expect(player("#start")).to_be_visible()
    player.open("statistics")
    player.expect_figures(played=1, winRate=100, streak=1, bestStreak=1)
    expect(player.open("history").locator("li")).to_have_text(
        re.compile(f"{answer.upper()}Dec 25, 2026.*WIN2 guesses")
    )


def test_duplicates_are_scored_explained_and_spoken(new_player):
    player = with_game(new_player, "float")
    player.enter("balsa")
    assert colours(player, 0) == "-YY--"
    expect(player("#status")).to_contain_text("There is only one A.")
    expect(player("#announcer")).to_contain_text("B not in the word, A in another place")
    player.enter("bloat", "salsa")
    assert colours(player, 2) == "-YY--"
    expect(player('[data-key="a"]')).to_have_attribute("data-state", "correct")


def test_a_daily_shows_all_its_rows(player):
    player.visit(f"wordle/?date={TODAY}")
    expect(player("#board .row")).to_have_count(6)
    player.enter("aahed")
    expect(player("#rows .row")).to_have_count(1)
    expect(player("#board .row")).to_have_count(6)
    assert player.is_whole_on_screen("#board .row")


def test_a_placeholder_holds_a_tile_until_a_letter_takes_it(new_player):
    player = with_game(new_player, "float")
    player.enter("f_o-t")
    player.expect_toast("Enter exactly 5 letters.")
    expect(player("#draft .tile")).to_have_text(["F", "", "O", "", "T"])
    player.enter("la")
    expect(player("#result")).to_have_attribute("data-outcome", "won")


def test_hard_mode_applies_to_a_daily_until_its_first_guess(player):
    player.visit("wordle/?mode=daily").open("settings").locator("[name=difficulty]").select_option("hard")
    player.press("Escape")
    player.enter("aahed")
    expect(player("#rows .row")).to_have_count(1)
    player.open("settings").locator("[name=difficulty]").select_option("normal")
    player.page.reload()
    expect(player("#mode span")).to_have_text(["No. 359", "hard mode"])


def test_bad_guesses_cost_nothing(new_player):
    player = with_game(new_player, "cynic", difficulty="hard")
    player.enter("qwx")
    player.expect_toast("Enter exactly 5 letters.")
    player.enter("yz")
    player.expect_toast("QWXYZ is not a valid 5-letter word.")
    expect(player("#draft")).to_have_text("")
    player.enter("cecum", "candy")
    player.expect_toast("two Cs")
    player.press(*["Backspace"] * 5)
    player.enter("cecum")
    player.expect_toast("already")
    expect(player("#guess-count")).to_have_text("1/6 guesses used")


def test_a_loss_and_an_answer_that_the_dictionary_has_lost(new_player):
    player = with_game(new_player, "qqqqqqqqq")
    player.enter("encodings", "backdoors", "adventure", "chocolate", "beautiful", "dangerous")
    for words in ("Game over", "The answer was", "QQQQQQQQQ", "Look it up in Wiktionary"):
        expect(player("#result")).to_contain_text(words)


def test_nothing_is_submitted_behind_a_dialog(new_player):
    player = with_game(new_player, "float")
    player.type("crane")
    player.open("statistics")
    player.press("Enter", "x", "Escape")
    expect(player("#draft")).to_have_text("CRANE")
    expect(player("#rows .row")).to_have_count(0)


def test_settings_spare_the_game_in_progress_and_abandoning_it_asks_first(player):
    start_game(player.visit("wordle/"), limit=10)
    player.enter("aahed")
    player.open("settings").locator("[name=length]").select_option("7")
    player.page.reload()
    expect(player("#guess-count")).to_have_text("1/10 guesses used")
    expect(player("#draft .tile")).to_have_count(5)
    for choice, tiles in (("Cancel", 5), ("Give up", 7)):
        player.open("settings").get_by_text("Start New Game").click()
        player("#abandon").get_by_role("button", name=choice).click()
        expect(player("#draft .tile")).to_have_count(tiles)
    player.open("statistics")
    player.expect_figures(played=1, winRate=0)


def test_the_theme_is_set_before_the_body_and_the_button_returns_to_the_last_dark_one(new_player):
    watch = """new MutationObserver(() => {
        if (document.body) window.firstTheme ??= document.documentElement.dataset.theme
    }).observe(document, {childList: true, subtree: true})"""
    player = new_player(script=watch).visit("wordle/")
    player("#start [name=theme]").select_option("sunset")
    player.open("menu").locator("#light-dark").click()
    player.page.route("**/wordle-game.*", lambda route: route.abort())
    player.page.reload()
    assert player.page.evaluate("firstTheme") == "light"
    player.page.unroute("**/wordle-game.*")
    player.page.reload()
    player.open("menu").locator("#light-dark").click()
    expect(player("html")).to_have_attribute("data-theme", "sunset")


def test_themed_answers_come_from_the_theme(player, column):
    answer = start_game(player.visit("wordle/"), length=6, answers="animals")
    assert answer in column("from wordle_themes select word where theme = 'animals' and n_letters = 6")


@pytest.mark.parametrize(("suffix", "length"), [("", 5), ("&length=10", 10), ("&length=99", 5)])
def test_a_daily_loads_only_its_length_and_keeps_a_day_streak(player, column, suffix, length):
    [answer] = column("from wordle_schedule select word where day = ? and n_letters = ?", TODAY, length)
    player.visit(f"wordle/?date={TODAY}{suffix}").enter("z" * length)
    player.expect_toast("not a valid")
    assert {name.split(".")[0] for name in player.host.requests if name.endswith(".json")} == {
        f"assets/words-{length}",
        f"assets/wordle-{length}",
    }
    player.enter(answer)
    assert player.shared_text().endswith(f"wordle/?date={TODAY}&length={length}")
    expect(player.open("statistics")).to_contain_text("Daily streak: 1 day")


def test_a_challenge_link_gives_a_friend_the_same_word(new_player):
    player = with_game(new_player, "float")
    player.enter("float")
    player.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player("#challenge").click()
    player.expect_toast("Copied")
    link = player.page.evaluate("navigator.clipboard.readText()").removeprefix(player.host.url)
    assert "float" not in link
    friend = new_player().visit(link)
    friend.enter("bloat")
    assert colours(friend, 0) == "-GGGG"
    expect(friend.visit(link)("#rows .row")).to_have_count(1)
    expect(friend.visit(link[:-1] + "<b>")(".banner")).to_contain_text("challenge link does not work")
    expect(friend("#start")).to_be_visible()


def test_the_coach_and_definitions_work_offline_after_visiting_only_the_hub(new_player, query):
    player = new_player(service_workers="allow").visit("")
    player.wait_until_offline_ready()
    player.host.stop()
    answer = start_game(player.visit("wordle/"), length=8)
    player.enter("aardwolf", answer)
    expect(player("#definition em").first).to_be_visible()
    player("#open-coach").click()
    [(count, opener)] = query("from wordle_openers select count(*), arg_min(word, rank) where n_letters = 8")
    expect(player("#advice-list li")).to_have_text(
        [re.compile(f"{count:,} answers → .* left Best: {opener.upper()}"), re.compile("→ solved")]
    )


def test_the_start_screen_notices_a_new_day(player, column):
    [answer] = column("from wordle_schedule select word where day = ? and n_letters = 5", TODAY)
    player.visit(f"wordle/?date={TODAY}").enter(answer)
    player("#play-again").click()
    expect(player("#daily-status")).to_contain_text("Solved")
    player.set_time("2026-12-26T00:01")
    expect(player("#daily-status")).to_contain_text("Not played yet")


@pytest.mark.parametrize("address", ["?date=2026-12-25&length=7", "?mode=practice"])
def test_early_letters_show_at_any_length(player, address):
    player.page.route("**/wordle-game.*", lambda route: route.abort())
    player.visit(f"wordle/{address}").type("letters")
    expect(player("#draft")).to_have_text("LETTERS")
    expect(player("#draft")).to_be_visible()


def test_a_daily_that_ran_past_midnight_is_resumed(new_player):
    player = new_player(time="2026-12-25T23:59").visit("wordle/?date=2026-12-25")
    player.enter("aahed")
    expect(player("#rows .row")).to_have_count(1)
    player.set_time("2026-12-26T00:01")
    expect(player.visit("wordle/")("#rows .row")).to_have_text(["AAHED"])
