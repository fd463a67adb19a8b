import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.player import TODAY


def expect_ladder(player, words):
    expect(player("#rungs .row")).to_have_text([word.upper() for word in words])


def test_a_win_under_a_sub_path_with_the_server_stopped(new_player, ladder):
    player = new_player(service_workers="allow").visit("")
    player.wait_until_offline_ready()
    player.host.stop()
    player('[data-game="cacaple"]').click()
    expect(player("#help")).to_contain_text("Comment jouer")
    player.enter(*ladder()[1:])
    expect(player("#statistics")).to_contain_text("Parfait")
    player.expect_figures(played=1, winRate=100, streak=1, bestStreak=1)
    player.visit("")
    expect(player('[data-game="cacaple"] .card-state')).to_have_text("Solved No. 359 · Streak: 1")


def test_errors_shake_the_row_and_cost_nothing(new_player, ladder):
    player = new_player(reduced_motion="no-preference").visit("cacaple/")
    for word, message in [("zzzz", "Pas dans le dictionnaire"), ("oeuf", "Pas une lettre de différence")]:
        player.enter(word)
        player.expect_toast(message)
        expect(player("#draft")).to_have_class(re.compile("shake"))
        player.press(*["Backspace"] * 4)
    expect_ladder(player, ladder()[:1])


@pytest.mark.parametrize(("motion", "rains"), [("no-preference", True), ("reduce", False)])
def test_a_win_rains_the_targets_emoji_unless_motion_is_reduced(new_player, ladder, motion, rains):
    player = new_player(reduced_motion=motion).visit("cacaple/")
    player.enter(*ladder()[1:])
    expect(player("#afterwards")).to_be_visible()
    assert set(player(".rain span").all_text_contents()) == ({"💩"} if rains else set())
    assert player(".bounce").count() == rains


def test_hints_and_undos_are_counted_and_shared_without_a_word(player, ladder):
    path = ladder()
    player.visit("cacaple/").enter(path[1])
    expect_ladder(player, path[:2])
    player("#undo").click()
    player("#hint").click()
    expect(player("#draft [data-hint]")).to_have_count(4)
    player.enter(*path[1:])
    shared = player.shared_text()
    assert shared.startswith(
        f"Cacaple n° 359\n💩 {len(path) - 1} étapes (sans détour) · 💡 1 indice · ↩️ 1 recul"
    )
    assert not set(path) & set(re.findall(r"\w+", shared.lower()))


def test_the_review_names_the_step_that_lost_par(player, ladder):
    start, second, *rest = ladder()
    player.visit("cacaple/").enter(second, start, second, *rest)
    expect(player("#statistics")).to_contain_text("2 étapes en plus")
    player("#open-review").click()
    expect(player("#review-summary")).to_contain_text("à l’étape 2")
    expect(player("#review .lost")).to_have_text([re.compile(r"\+2 étapes · mieux")])


def test_the_result_shows_accented_spellings(player, column, ladder):
    [day] = column("from ladder_schedule select min(day)::text where word = 'pate'")
    player.set_time(f"{day}T12:00")
    player.visit("cacaple/").enter(*ladder(day)[1:])
    expect(player("#outcome")).to_contain_text(re.compile("pât[eé]"))


def test_giving_up_asks_first_and_shows_a_solution(player):
    player.visit("cacaple/")("#give-up").click()
    player("#confirm").get_by_text("Annuler").click()
    assert player.saves("cacaple") == {}
    player("#give-up").click()
    player('#confirm [data-closes="yes"]').click()
    expect(player("#solution")).to_contain_text("→ caca")
    player.expect_figures(played=1, winRate=0, streak=0)


def test_vomi_shows_its_gateways_from_the_start(player):
    player.visit("cacaple/?date=2026-12-19")
    expect(player("#gateways")).to_contain_text("KAMI → KOMI")


def test_yesterdays_solution_wins_yesterdays_puzzle_without_touching_the_streak(player):
    player.visit("cacaple/").open("yesterday")
    expect(player("#yesterday-summary")).to_contain_text(re.compile("N°.358, .* chemin"))
    path = player("#yesterday .row").all_text_contents()
    player.open("menu").locator('[data-plays="2026-12-24"]').click()
    player.enter(*path[1:])
    expect(player("#statistics")).to_contain_text(f"{len(path) - 1} étapes · minimum")
    player.expect_figures(played=1, streak=0)


def test_practice_survives_a_reload_and_leaves_today_alone(player):
    player.visit("cacaple/").open("menu").get_by_text("Entraînement", exact=True).click()
    expect(player("[data-puzzle-name]")).to_have_text("Entraînement")
    player("#hint").click()
    expect(player("#progress")).to_contain_text("1 indice")
    start = player("#rungs .row").text_content()
    player.page.reload()
    expect_ladder(player, [start])
    expect(player("#progress")).to_contain_text("1 indice")
    assert TODAY not in player.saves("cacaple")


def test_typing_folds_accents_and_leaves_shortcuts_alone(player):
    player.visit("cacaple/")
    send = "(init) => document.body.dispatchEvent(new KeyboardEvent('keydown', {...init, bubbles: true, cancelable: true}))"  # noqa: E501
    for ignored in [
        {"key": "R", "ctrlKey": True, "shiftKey": True},
        {"key": "l", "metaKey": True},
        {"key": "Dead"},
    ]:
        assert player.page.evaluate(send, ignored), "The browser must still get it"
    for key in "éÉœ":
        player.page.evaluate(send, {"key": key})
    expect(player("#draft")).to_have_text("EEOE")


def test_a_clicked_key_does_not_take_the_next_enter(player, ladder):
    start, second, *_ = ladder()
    player.visit("cacaple/").tap(second[0])
    player.enter(second[1:])
    expect_ladder(player, [start, second])
    expect(player("#draft")).to_have_text("")


def test_enter_on_help_opens_help_and_submits_nothing(player, ladder):
    player.visit("cacaple/").type(ladder()[1])
    player('[data-opens="help"]').focus()
    player.press("Enter")
    expect(player("#help")).to_be_visible()
    expect_ladder(player, ladder()[:1])


def test_a_game_that_crosses_midnight_belongs_to_its_day(new_player, ladder):
    player = new_player(time=f"{TODAY}T23:59").visit("cacaple/")
    player.enter(ladder()[1])
    expect_ladder(player, ladder()[:2])
    player.set_time("2026-12-26T00:01")
    expect(player(".banner")).to_contain_text("nouvelle partie")
    player.page.reload()
    player.enter(*ladder()[2:])
    player.expect_figures(played=1, streak=1)
    player.page.reload()
    expect_ladder(player, ladder("2026-12-26")[:1])
    assert {day: save["mode"] for day, save in player.saves("cacaple").items()} == {TODAY: "daily"}


def test_a_save_survives_the_loss_of_one_of_its_words(new_player):
    puzzle = {"start": "cola", "target": "caca", "par": 2}
    save = json.dumps([1, {"mode": "daily", "puzzle": puzzle, "moves": ["cqla"], "at": 1}])
    player = new_player(script=f"localStorage['wordworks:/my-games/:play:cacaple:{TODAY}'] ??= {save!r}")
    player.visit("cacaple/").enter("cala", "caca")
    player("#open-review").click()
    expect(player("#review-steps li")).to_have_count(4)


def test_enter_plays_the_hint_that_is_showing(player):
    player.visit("cacaple/")("#hint").click()
    expect(player("#draft [data-hint]")).to_have_count(4)
    player.press("Enter")
    expect(player("#rungs .row")).to_have_count(2)
    [[hint, word]] = [save["moves"] for save in player.saves("cacaple").values()]
    assert hint == f"?{word}"


def test_a_tap_explains_a_word_offline(new_player, ladder):
    player = new_player(service_workers="allow").visit("cacaple/?date=2026-12-19")
    player.wait_until_offline_ready()
    player.host.stop()
    player.visit("cacaple/?date=2026-12-19")
    player('[data-explains="kami"]').first.click()
    player.expect_toast(re.compile("divinité|dieu|esprit"))
