import re

import pytest
from playwright.sync_api import expect

from bench.proxle_players import Puzzles
from tests.support.analysts import explain
from tests.support.player import TODAY

MISSES = "piano lemon mud shelf zebra wagon fog quilt jam onion".split()
STATES = {"correct": "G", "present": "Y", "absent": "-", None: " "}


@pytest.fixture(scope="session")
def puzzle(query):
    """A past day, with its answer of four letters in the second slot."""
    [(day, word)] = query(
        """from proxle_schedule select day::text, word
        where length(word) = 4 and slot = 1 and day < ? order by day desc limit 1""",
        TODAY,
    )
    return f"proxle/?date={day}", word


def hide(player, word, slot):
    """Opens a practice game with this answer."""
    player.visit("proxle/?mode=practice")
    expect(player("[data-puzzle-name]")).to_have_text("Practice")
    player.page.evaluate(
        """(puzzle) => {
            const key = Object.keys(localStorage).find((key) => key.includes(":play:proxle:"));
            const [version, play] = JSON.parse(localStorage[key]);
            localStorage[key] = JSON.stringify([version, {...play, puzzle}]);
        }""",
        {"word": word, "slot": slot},
    )
    player.page.reload()


def guess(player, word, slot=0):
    count = player("#guesses li").count()
    player.type(word)
    player.press(*["ArrowRight"] * slot, "Enter")
    expect(player("#guesses li")).to_have_count(count + 1)
    return player("#guesses li").nth(count)


def colours(row):
    return "".join(STATES[tile.get_attribute("data-state")] for tile in row.locator(".tile").all())


def expect_draft(player, letters):
    expect(player("#draft .tile")).to_have_text([letter.strip("_") for letter in letters])


def test_todays_puzzle_is_won_offline_with_a_definition(new_player, query):
    [(word, slot, definition)] = query(
        "from proxle_schedule join definitions using (word) select word, slot, definition where day = ? and rank = 1",
        TODAY,
    )
    player = new_player(service_workers="allow").visit("")
    player.wait_until_offline_ready()
    player.host.stop()
    player('[data-game="proxle"]').click()
    expect(player("#help")).to_be_visible()
    guess(player, "piano")
    guess(player, word, slot)
    expect(player("#outcome")).to_contain_text(definition)
    player.expect_figures(played=1, winRate=100, streak=1)
    assert player.shared_text().splitlines()[:2] == ["Proxle No. 359", "2/8"]


def test_letters_are_coloured_by_slot_on_rows_and_keys_and_spoken(player):
    hide(player, "bird", 1)
    assert colours(guess(player, "bread")) == "YY--G"
    expect(player("#announcer")).to_contain_text(
        re.compile(r"B in another place.*D correct\. \d+%, Freezing, [\d,]+\w\w closest\.")
    )
    assert colours(guess(player, "fir", 1)) == " -GG "
    assert [STATES[player(f'[data-key="{key}"]').get_attribute("data-state")] for key in "bref"] == [*"YG--"]


def test_cold_is_close_to_hot_and_no_temperature_is_negative(player, column):
    hide(player, "hot", 0)
    expect(guess(player, "cold")).to_contain_text(re.compile(r"\d\d% (Hot|Burning) +\d\w\w closest"))
    [farthest] = column("from proxle_common_words select arg_min(word, similarity('hot', word))")
    expect(guess(player, farthest).locator(".degrees")).to_have_text("0%")


def test_readings_and_similar_words_equal_the_databases(player, database, real_build, puzzle):
    address, answer = puzzle
    puzzles = Puzzles(database, real_build)
    ranked, seen = puzzles.neighbours(answer), set()
    player.visit(address)
    for word in (ranked[at] for at in (2000, 900, 3000, 150, 3)):
        row = guess(player, word)
        degrees, label, rank = (row.locator(part).inner_text() for part in (".degrees", ".label", ".rank"))
        *_, temperature, its_rank = explain(real_build, answer, word).splitlines()
        assert temperature == f"Temperature  {degrees} ({label})"
        assert its_rank.split()[1] == re.sub(r"\w\w closest", "", rank)
        similar = puzzles.similar(answer, word, seen)
        assert len(similar) == 2
        assert row.locator(".hint .word").all_text_contents() == similar
        warmth = row.locator(".hint .warmth").first.inner_text()
        assert f"Temperature  {warmth} " in explain(real_build, answer, similar[0])
        seen |= {word, *similar}


def test_a_word_slides_as_far_as_it_fits_and_makes_room_as_it_grows(player):
    player.visit("proxle/").type("cat")
    for keys, row in [
        (["ArrowLeft"], "CAT__"),
        (["ArrowRight"], "_CAT_"),
        (["ArrowRight", "ArrowRight"], "__CAT"),
        (["c"], "_CATC"),
        (["h", "y"], "CATCH"),
        (["Backspace", "End"], "_CATC"),
        (["Home"], "CATC_"),
    ]:
        player.press(*keys)
        expect_draft(player, row)


def test_by_touch_the_right_word_must_also_be_slid_into_place(new_player, puzzle):
    address, answer = puzzle
    player = new_player(has_touch=True, is_mobile=True).visit(address, close_help=False)
    player("#help .button").tap()
    for key in [*answer, "Enter"]:
        player(f'[data-key="{key}"]').tap()
    expect(player("#guesses")).to_contain_text("Right word, wrong place")
    expect(player("#status")).to_have_text("Guess 2 of 8")
    for key in [*answer, "ArrowRight", "Enter"]:
        player(f'[data-key="{key}"]').tap()
    expect(player("#outcome")).to_contain_text("Found in 2 guesses")
    player.expect_figures(played=1, streak=0)


def test_refused_words_cost_nothing(player):
    guess(player.visit("proxle/"), "mud")
    for word, message in [
        ("ox", "At least three"),
        ("zzzzz", "Not in the dictionary"),
        ("mud", "Already tried"),
    ]:
        player.enter(word)
        player.expect_toast(message)
        player.press(*["Backspace"] * 5)
    expect(player("#status")).to_have_text("Guess 2 of 8")


def test_a_word_with_no_reading_is_taken_back_or_played_for_its_colours(player):
    hide(player, "bread", 0)
    player.enter("zoeal")
    player("text=Take it back").click()
    expect_draft(player, "_____")
    expect(player("#status")).to_have_text("Guess 1 of 8")
    player.enter("zoeal")
    player("text=Play it for colours").click()
    expect(player("#guesses")).to_contain_text("No reading")
    assert colours(player("#guesses li")) == "--GG-"
    guess(player, "mud")


def test_a_reload_resumes_without_waiting_for_any_data(player, puzzle):
    player.visit(puzzle[0])
    guess(player, "piano")
    guess(player, "mud", 2)
    before = player("#guesses").inner_html()
    player.page.route("**/*.json", lambda route: route.abort())
    player.page.reload()
    assert player("#guesses").inner_html() == before


def test_an_early_guess_is_judged_when_the_data_arrives_even_after_a_failure(player):
    player.page.route("**/meaning.*.json", lambda route: route.abort())
    player.visit("proxle/").enter("piano")
    expect_draft(player, "PIANO")
    expect(player("#status")).to_have_text("Loading words…")
    expect(player(".banner")).to_contain_text("Retry")
    player.page.unroute("**/meaning.*.json")
    expect(player("#guesses .degrees")).to_have_count(1)
    expect(player("#status")).to_have_text("Guess 2 of 8")


def test_a_loss_is_shared_as_how_close_it_came_with_no_word(player, puzzle):
    address, answer = puzzle
    player.visit(address)
    best = max(int(guess(player, word).locator(".degrees").inner_text()[:-1]) for word in MISSES[:8])
    expect(player("#answer")).to_have_text(answer.upper())
    player.expect_figures(played=1, winRate=0)
    _, score, *rows, _ = player.shared_text().splitlines()
    assert re.fullmatch(rf"X/8 · best: {best}%, [\d,]+\w\w closest", score)
    assert [bool(re.search("[a-z]", row, re.IGNORECASE)) for row in rows] == [False] * 8


def test_score_attack_has_no_limit_and_is_counted_apart(player):
    player.visit("proxle/").open("menu")
    player('[data-plays="attack"]').click()
    expect(player("[data-puzzle-name]")).to_have_text("Score attack")
    [hidden] = [save["puzzle"] for save in player.saves("proxle").values()]
    for word in [word for word in MISSES if word != hidden["word"]][:9]:
        guess(player, word)
    player.page.reload()
    expect(player("#status")).to_have_text("Guess 10")
    guess(player, hidden["word"], hidden["slot"])
    player.expect_figures(played=0, attacks=1, fewest=10)
    assert player.shared_text().splitlines()[:2] == ["Proxle Score attack", "Found in 10 guesses"]
    player.press("Escape")
    player("#again").click()
    expect(player("#status")).to_have_text("Guess 1")


def test_the_nearest_words_are_explored_by_keyboard_once_the_game_is_over(player, column, puzzle):
    address, answer = puzzle
    nearest = column("from proxle_neighbours select neighbour where word = ? limit 20", answer)
    player.visit(address)
    expect(player('[data-opens="nearest"]:visible')).to_have_count(0)
    player("#give-up").click()
    player("#confirm .primary").click()
    player('#statistics [data-opens="nearest"]').click()
    expect(player("#neighbours .word")).to_have_text(nearest)
    player.press("Tab", "Tab", "Enter")
    expect(player("#nearest-title")).to_have_text(f"Nearest to {nearest[0].upper()}")
    player.press("Tab", "Tab", "Enter")
    expect(player("#neighbours .word")).to_have_text(nearest)


def test_the_theme_follows_the_device_until_one_is_chosen(new_player):
    player = new_player(color_scheme="dark").visit("proxle/")
    expect(player("html")).to_have_attribute("data-theme", "dark")
    player.open("menu").locator("#theme").click()
    player.page.reload()
    expect(player("html")).to_have_attribute("data-theme", "light")
    expect(player.open("menu").locator("#theme")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize(("width", "height"), [(320, 568), (375, 553), (568, 320)])
def test_the_latest_guess_the_active_row_and_every_key_are_on_screen(new_player, width, height):
    player = new_player(size={"width": width, "height": height})
    hide(player, "bird", 1)
    for word in [*MISSES[:6], "eagle"]:
        guess(player, word)
    assert player.is_whole_on_screen(
        "#draft .tile, [data-key], #guesses li:last-child :is(.hint, .label, .rank)"
    )
    assert player("#board").evaluate("(board) => board.scrollWidth <= board.clientWidth")


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_no_screen_has_an_accessibility_violation(new_player, theme):
    player = new_player(color_scheme=theme)
    hide(player, "bird", 1)
    for word in ("bread", "cat", "fly", "eagle", "bird"):
        guess(player, word)
    violations = player.accessibility_violations()
    for dialog in ("help", "menu"):
        player.open(dialog)
        violations += player.accessibility_violations()
    player.press("Escape")
    player.enter("zoeal")
    expect(player("#unread")).to_be_visible()
    violations += player.accessibility_violations()
    player.press("Escape")
    player("#give-up").click()
    violations += player.accessibility_violations()
    player("#confirm .primary").click()
    expect(player("#outcome .definition em").first).to_be_visible()
    violations += player.accessibility_violations()
    player.open("nearest")
    expect(player("#neighbours li")).to_have_count(20)
    violations += player.accessibility_violations()
    player.press("Escape")
    assert violations + player.accessibility_violations() == []
