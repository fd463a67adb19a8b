"""What must hold in every game alike."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.games import SCRIPTS
from tests.support.player import TODAY
from wordworks.project.settings.defaults import DEFAULT_GAMES as GAMES

HOSTILE = "<img src=x onerror=alert(1)>"


@pytest.fixture(params=GAMES)
def game(request):
    return request.param


@pytest.fixture
def script(game):
    return SCRIPTS[game]


@pytest.fixture
def guess(script, column):
    return column(script.guess)[0]


def today(game):
    return f"{game}/?date={TODAY}"


def test_typing_never_waits_and_an_early_guess_is_judged_when_the_data_arrives(
    new_player, game, script, guess
):
    player = new_player(service_workers="allow")
    held = []
    player.page.route("**/assets/*.json", lambda route: held.append(route))
    player.visit(today(game), close_help=False).enter(guess)
    expect(player(script.draft)).to_contain_text(guess.upper())
    expect(player("dialog[open]")).to_have_count(0)
    assert "sw.js" not in player.host.requests, "The offline download must wait until the page is playable"
    if game in ("wordle", "cacaple"):
        fetched = [*player.host.requests, *(route.request.url for route in held)]
        names = {match[1] for url in fetched if (match := re.search(r"assets/([^.]+)\.\w+\.js", url))}
        names -= {"cacaple-later"}  # it has the help, which opens on a first visit
        assert {f"{game}-game"} < names <= {f"{game}-game", "words-5", "wordle-5", "ladder"}
    player.page.route("**/assets/*.json", lambda route: route.continue_())
    for route in held:
        route.continue_()
    expect(player(script.answered)).to_have_count(1)


def test_keys_pressed_before_the_script_arrives_show_and_count(player, game, script, guess):
    held = []
    player.page.route("**/assets/*-game.*", lambda route: held.append(route))
    player.page.goto(player.host.url + today(game), wait_until="commit")
    player.tap(guess[0])
    player.enter(guess[1:])
    expect(player(script.draft)).to_contain_text(guess.upper())
    [route] = held
    route.continue_()
    expect(player(script.answered)).to_have_count(1)
    expect(player("dialog[open]")).to_have_count(0)


def test_a_script_that_fails_to_load_offers_a_retry(player, game, script, guess):
    player.host.fails = lambda name: name.endswith(".js")
    expect(player.visit(today(game))(".banner")).to_be_visible()
    player.host.fails = lambda name: False
    with player.page.expect_event("load"):
        player(".banner .button").click()
    player.enter(guess)
    expect(player(script.answered)).to_have_count(1)


def test_data_that_fails_to_load_offers_a_retry_and_costs_no_guess(player, game, script, guess):
    player.host.fails = lambda name: name.endswith(".json")
    player.visit(today(game)).enter(guess)
    expect(player(".banner .button")).to_be_visible()
    assert player.saves(game) == {}
    player.host.fails = lambda name: False
    player.page.evaluate("document.querySelector('.banner .button')?.click()")
    expect(player(script.answered)).to_have_count(1)
    expect(player(".banner")).to_have_count(0)


def test_a_bad_address_gets_a_message_and_todays_puzzle(player, game, script, guess):
    for date in ("2026-12-26", "2026-02-30", "1999-01-01", HOSTILE):
        player.visit(f"{game}/?date={date}&length={HOSTILE}&mode=__proto__")
        expect(player(".banner")).to_contain_text(re.compile("today’s|du jour"))
    banner, header = (player(part).bounding_box() for part in (".banner", ".header"))
    assert banner["y"] + banner["height"] <= header["y"], "A banner must hide nothing"
    player.enter(guess)
    expect(player(script.answered)).to_have_count(1)
    assert [key[:10] for key in player.saves(game)] == [TODAY]


def test_mangled_storage_leaves_a_playable_page_and_shows_only_as_text(player, game, script, guess):
    player.visit(f"{game}/?mode=practice")
    player.visit(today(game)).enter(guess)
    expect(player(script.answered)).to_have_count(1)
    keys = [
        *player.storage(),
        f"wordworks:/my-games/:setting:{game}:theme",
        f"wordworks:/my-games/:play:{game}:x",
    ]
    finished = {"mode": "daily", "at": 8e12, "result": {"won": True, "score": -1e300}, "moves": [HOSTILE]}
    for value in (HOSTILE, {**finished, "puzzle": {"answer": HOSTILE, "limit": 6}}):
        player.page.evaluate(
            "(all) => { Object.assign(localStorage, all) }", dict.fromkeys(keys, json.dumps([1, value]))
        )
        player.visit("").visit(today(game)).enter(guess)
        expect(player(script.answered)).to_have_count(1)
        player.open("statistics")
        expect(player('img[src="x"]')).to_have_count(0)


@pytest.mark.parametrize(("width", "height"), [(320, 568), (375, 553), (568, 320), (640, 400)])
def test_the_row_and_the_keyboard_fit(new_player, game, script, guess, width, height):
    """640×400 is a desktop window at 200% zoom."""
    player = new_player(size={"width": width, "height": height}).visit(today(game))
    player.enter(guess)
    expect(player(script.answered)).to_have_count(1)
    assert player.is_whole_on_screen(f"{script.draft}, .keyboard, .header, #tools > *")
    assert player.crowded(".header > *, .status-row > *") == []
    assert player.page.evaluate(
        "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    ) == [width, height]
    expect(player('[data-key="a"]')).to_have_css("touch-action", "manipulation")
    assert not re.search(
        "user-scalable|maximum-scale", player("meta[name=viewport]").get_attribute("content")
    )


def test_a_result_can_be_shared_without_scrolling_on_a_phone_on_its_side(new_player, game, script, column):
    player = new_player(size={"width": 568, "height": 320}).visit(today(game))
    player.win(column(script.winning)[0])
    expect(player("[data-share-by] >> visible=true").first).to_be_in_viewport(ratio=1)


def test_it_can_be_finished_by_keyboard_and_screen_reader(new_player, game, script, column):
    player = new_player(forced_colors="active").visit(today(game))
    expect(player("html")).to_have_attribute("lang", "fr" if game == "cacaple" else "en")
    player.press("Tab", "Tab")
    player.win(column(script.winning)[0])
    expect(player(script.ending)).to_be_visible()
    expect(player("#announcer")).not_to_be_empty()
    assert player.page.evaluate(
        "document.activeElement.checkVisibility() && document.activeElement !== document.body"
    )
    assert [save["result"]["won"] for save in player.saves(game).values()] == [True]


def test_no_accessibility_violation_on_any_screen_dialog_or_theme(player, game, script, column, guess):
    def check_themes():
        for theme in script.themes:
            if theme:
                player.page.evaluate("(theme) => { document.documentElement.dataset.theme = theme }", theme)
            assert player.accessibility_violations() == [], theme

    player.visit(f"{game}/")
    check_themes()
    player.visit(today(game)).enter(guess)
    expect(player(script.answered)).to_have_count(1)
    check_themes()
    player.page.evaluate("localStorage.clear()")
    player.visit(today(game)).win(column(script.winning)[0])
    expect(player(script.ending)).to_be_visible()
    check_themes()
    for dialog in player("dialog").all():
        player.page.evaluate(
            """(id) => document.body.appendChild(
                Object.assign(document.createElement("i"), {hidden: true, onclick() { this.dataset.opens = id }})
            ).click()""",
            dialog.get_attribute("id"),
        )
        expect(dialog).to_be_visible()
        expect(dialog).not_to_contain_text(re.compile("Thinking…|Chargement…|Loading"))
        check_themes()


def test_a_reload_returns_to_this_tabs_own_practice_game(player, game):
    player.visit(f"{game}/?mode=practice")
    expect(player("[data-puzzle-name]").first).to_contain_text(re.compile("Practice|Random|Entra"))
    [(own, save)] = player.saves(game).items()
    start = f"wordworks:{player.host.base}:"
    from_another_tab = {
        f"{start}play:{game}:other": json.dumps([1, save]),
        f"{start}setting:{game}:latest-practice": json.dumps([1, "other"]),
    }
    player.page.evaluate("(all) => { Object.assign(localStorage, all) }", from_another_tab)
    player.page.reload()
    assert player.page.evaluate("history.state") == own
    assert player.new_tab().visit(f"{game}/?mode=practice").page.evaluate("history.state") == "other"


def test_midnight_never_takes_a_word_that_is_being_typed(new_player, game, script, guess):
    player = new_player(time=f"{TODAY}T23:59").visit(today(game))
    player.page.wait_for_load_state("networkidle")
    player.type(guess)
    player.set_time("2026-12-26T00:01")
    expect(player(".banner .button")).to_be_visible()
    expect(player(script.draft)).to_contain_text(guess.upper())


def test_a_key_that_is_no_letter_types_nothing(player, game, script, guess):
    player.visit(today(game)).page.wait_for_load_state("networkidle")
    player.type(f"1-¿ж{guess[0]}")
    expect(player(script.draft)).to_have_text(guess[0].upper())


def test_every_header_has_the_same_buttons_in_the_same_places(player):
    def buttons(game):
        parts = player.visit(today(game))(".header > :is(a, button)").all()
        return [(part.locator("svg").inner_html(), part.bounding_box()) for part in parts]

    first, *others = map(buttons, GAMES)
    assert others == [first] * 3
    assert [(box["width"], box["height"]) for _, box in first] == [(44, 44)] * 4


def test_a_dailys_result_runs_from_the_word_to_the_other_dailies(player, game, script, column):
    done = "proxle" if game == "wordle" else "wordle"
    player.visit(today(done)).win(column(SCRIPTS[done].winning)[0])
    expect(player(SCRIPTS[done].ending)).to_be_visible()
    player.visit(today(game)).win(column(script.winning)[0])
    parts = [
        script.meaning,
        ".primary[data-share-by]",
        "[data-figure=streak]",
        ".histogram",
        "[data-countdown]",
    ]
    tops = []
    for part in [*parts, ".other-dailies"]:
        expect(player(f"{part}:visible").first).not_to_be_empty()
        tops.append(player(f"{part}:visible").first.bounding_box()["y"])
    assert tops == sorted(tops)
    links = player(".other-dailies a:visible").evaluate_all("(links) => links.map((link) => link.href)")
    assert sorted(links) == [
        f"{player.host.url}{each}/?mode=daily" for each in sorted({*GAMES} - {game, done})
    ]
