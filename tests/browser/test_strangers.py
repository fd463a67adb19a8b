"""Seeded random play on the real pages. `make bench` has a long run of the same."""

import pytest

from tests.support.games import SCRIPTS
from tests.support.stranger import Stranger

STEPS = 70


@pytest.mark.parametrize("game", SCRIPTS)
def test_every_kind_holds(player, real_build, game):
    Stranger(player, real_build, game, seed=0).play(STEPS)


@pytest.mark.parametrize("game", ["tr", "he", "hi", "cy", "escalera"])
def test_other_alphabets_hold(new_player, language_site, game):
    build = language_site / "build"
    Stranger(new_player(build / "site"), build, game, seed=0).play(STEPS)


def test_a_digit_that_types_letters_is_caught(player, real_build):
    def with_the_fault(route):
        script = route.fetch().text()
        fault = '"steps":[["^[0-9]$",{' + ",".join(f'"{digit}":"undefined"' for digit in range(10)) + "}],"
        route.fulfill(body=script.replace('"steps":[', fault, 1), content_type="text/javascript")

    player.context.route("**/wordle-game.*", with_the_fault)
    with pytest.raises(AssertionError, match=r"The row was \[\]"):
        Stranger(player, real_build, "wordle", seed=0).play(10 * STEPS)
