"""Seeded random play, with reloads and clock jumps."""

from datetime import datetime, timedelta
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.commands import ROOT, run
from tests.support.games import SCRIPTS
from tests.support.player import TODAY
from wordworks.project.defaults import DEFAULT_GAMES

STEPS = 30
KEYS = [*"aeostz", "Backspace", "Enter", "ArrowLeft", "ArrowRight", "Home", "Escape"]
JUMPS = [timedelta(hours=hours) for hours in (1, 13, 24 * 800)]
# How many rows a state shows.
ROWS = {
    "wordle": "state.guesses.length",
    "biggest": "Math.min(state.words.length, 4)",
    "cacaple": "state.path.length - 1",
    "proxle": "state.guesses.length",
}


def judge_script(game):
    entry = f"""
        import {{ replay }} from "./site_template/core/rules";
        import {{ rules }} from "./site_template/kinds/{DEFAULT_GAMES[game]["kind"]}/rules";
        window.judge = (save) => {{
            const state = replay(rules, save.puzzle, save.moves);
            return {{ rows: {ROWS[game]}, result: rules.result(state) ?? null }};
        }};"""
    return run(ROOT / "node_modules/.bin/esbuild", "--bundle", "--loader=ts", cwd=ROOT, stdin=entry).stdout


@pytest.mark.parametrize("game", SCRIPTS)
def test_it_never_throws_and_ends_in_the_state_that_the_rules_give(player, column, game):
    random, script, address = Random(game), SCRIPTS[game], f"{game}/?date={TODAY}"
    words = [*column(script.guess), *column(script.winning)[0], "zzzzz", "tree", "crane"]
    time, moves_so_far = datetime.fromisoformat(f"{TODAY}T12:00"), []
    player.visit(address).enter(words[0])
    expect(player(script.answered)).to_have_count(1)

    for _ in range(STEPS):
        match random.choice(["word", "word", "keys", "reload", "jump", "dialog"]):
            case "word":
                player.press("Escape", "End", *["Backspace"] * 8)
                player.win([random.choice(words)])
            case "keys":
                player.press(*random.choices(KEYS, k=6))
            case "reload":
                player.visit(address)
            case "jump":
                time += random.choice(JUMPS)
                player.set_time(time.isoformat())
            case "dialog":
                player.page.evaluate("document.querySelector('[data-opens=statistics]').click()")
                player.press("Escape")
        [save] = (save for key, save in player.saves(game).items() if key.startswith(TODAY))
        assert save["moves"][: len(moves_so_far)] == moves_so_far, "A move was lost"
        moves_so_far = save["moves"]

    player.visit(address).page.evaluate(judge_script(game))
    [save] = (save for key, save in player.saves(game).items() if key.startswith(TODAY))
    judged = player.page.evaluate("(save) => judge(save)", save)
    assert len(save["moves"]) > 1
    assert judged["result"] == save.get("result")
    if not (game == "biggest" and judged["result"]):
        expect(player(script.answered)).to_have_count(judged["rows"])
    assert not any("unreadable" in key for key in player.storage())
