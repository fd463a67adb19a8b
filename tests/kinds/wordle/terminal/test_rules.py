import json
from pathlib import Path

import pytest

from tests.kinds.wordle.terminal.support import VOICE, colours
from wordworks.kinds.wordle.rules import (
    GIVE_UP,
    Clue,
    Game,
    Refusal,
    answers_left,
    duplicate_note,
    known_letters,
    least_played,
    replay,
    step,
    submit,
)

CASES = json.loads((Path(__file__).parents[1] / "cases.json").read_text())


def named(case):
    return f"{case['answer']}-{case.get('guess', '')}"


@pytest.mark.parametrize("case", CASES["colours"], ids=named)
def test_shared_colours(case):
    assert colours(case["guess"], case["answer"]) == case["colours"]
    note = duplicate_note(case["guess"], case["answer"])
    assert (note and VOICE.word(note)) == case["note"]


@pytest.mark.parametrize("case", CASES["guesses"], ids=named)
def test_shared_guesses(case):
    after = step(replay(Game(case["answer"], 6, case["difficulty"]), case["before"]), case["guess"])
    if case["refusal"]:
        assert VOICE.word(after) == case["refusal"]
    else:
        assert after.guesses == (*case["before"], case["guess"])


@pytest.mark.parametrize("case", CASES["games"], ids=named)
def test_shared_games(case):
    game = replay(Game(case["answer"], case["limit"]), case["moves"])
    assert ({"won": game.won, "score": len(game.guesses)} if game.over else None) == case["result"]
    assert list(game.moves) == case["moves"]


@pytest.mark.parametrize("moves", [["float", "crane"], [GIVE_UP, "float"], ["flo"]])
def test_an_impossible_game_does_not_replay(moves):
    assert replay(Game("float"), moves) is None


def test_a_guess_must_be_a_word_or_the_answer():
    game = Game("float")
    assert submit(game, "crane", {"crane"}).guesses == ("crane",)
    assert submit(game, "float", {"crane"}).won
    assert VOICE.word(submit(game, "xxxxx", {"crane"})) == "XXXXX is not a valid 5-letter word."
    assert submit(game, GIVE_UP, {"crane"}) == Refusal("wrongLength", {"count": 5})


def test_a_repeated_guess_is_refused_but_an_older_save_may_hold_one():
    game = Game("float", guesses=("crane",))
    assert submit(game, "crane", {"crane"}) == Refusal("repeated", {"word": "crane"})
    assert step(game, "crane").guesses == ("crane", "crane")


def test_a_letter_keeps_its_strongest_clue():
    known = known_letters(Game("those", guesses=("geese", "enter")))
    assert (known["e"], known["t"], known["g"]) == (Clue.CORRECT, Clue.PRESENT, Clue.ABSENT)
    assert "z" not in known


def test_answers_left_counts_the_answer_even_if_the_list_has_lost_it():
    game = Game("float", guesses=("crane", "gloat", "float"))
    assert answers_left(game, ["bloat", "gloat", "crane", "moist"]) == [5, 3, 2, 1]


def test_no_word_repeats_until_the_pool_is_used_up():
    assert least_played(["cats", "dogs"], ["cats", "gone"]) == ["dogs"]
    assert least_played(["cats", "dogs"], ["cats", "dogs"]) == ["cats", "dogs"]
