import re

import pytest

from tests.kinds.wordle.terminal.support import VOICE
from wordworks.kinds.wordle.rules import Clue, Game
from wordworks.kinds.wordle.terminal.board import alphabet, board, widest
from wordworks.kinds.wordle.terminal.palettes import CLASSIC, COLOUR_BLIND, PLAIN, SPOKEN
from wordworks.kinds.wordle.terminal.screen import COLOUR_CODE

GAME = Game("float", guesses=("balsa", "gloat"))


def test_symbols_tell_the_clues_apart():
    assert board(GAME, PLAIN, VOICE, 79, 20) == ["1  -B- (A) (L) -S- -A-", "2  -G- [L] [O] [A] [T]"]
    assert alphabet(GAME, PLAIN, VOICE, 79)[0].startswith("[A] -B-  C ")


def test_words_tell_the_clues_apart():
    assert board(GAME, SPOKEN, VOICE, 79, 20)[0].startswith("BALSA: B not in the word, A in another place, ")
    assert alphabet(GAME, SPOKEN, VOICE, 79)[:2] == ["Correct: A L O T.", "Not in the word: B G S."]


def test_the_colour_blind_palette_has_other_colours_and_symbols_too():
    assert len({palette.colours[clue] for palette in (CLASSIC, COLOUR_BLIND) for clue in Clue}) == 5
    assert [COLOUR_CODE.sub("", COLOUR_BLIND.tile("A", clue)) for clue in Clue] == ["-A-", "(A)", "[A]"]


@pytest.mark.parametrize("palette", [CLASSIC, COLOUR_BLIND])
@pytest.mark.parametrize(("guesses", "width", "height"), [(39, 79, 14), (20, 79, 14), (5, 19, 5), (3, 39, 3)])
def test_every_guess_fits_the_window(palette, guesses, width, height):
    game = Game("government", 40, guesses=("everything",) * guesses)
    rows = board(game, palette, VOICE, width, height)
    assert len(rows) <= height
    assert widest(rows + alphabet(game, palette, VOICE, width)) <= width
    assert re.sub("[^A-Z]", "", COLOUR_CODE.sub("", "".join(rows))) == "EVERYTHING" * guesses
