"""Saved games and commands, as the terminal game's tests need them."""

import json
from dataclasses import asdict
from datetime import date
from string import ascii_lowercase

from tests.support.commands import ROOT, wordworks
from wordworks.kinds.wordle.rules import judge
from wordworks.kinds.wordle.terminal.puzzles import Choices, Dealer
from wordworks.kinds.wordle.terminal.wording import Voice
from wordworks.languages.alphabet import Alphabet
from wordworks.reading.backup import Play, Result
from wordworks.site.texts import load_texts
from wordworks.support.messages import Texts

DATA = ROOT / "data"
TODAY = date(2026, 12, 25)
TEXTS = load_texts("en", "wordle")
VOICE = Voice(Alphabet(tuple(ascii_lowercase)), Texts(TEXTS["script"] | TEXTS["terminal"]))


def colours(guess, answer):
    return "".join("-YG"[clue - 1] for clue in judge(guess, answer))


def finished(play_id, *, won=True, score=3, at=0.5, mode=None):
    mode = mode or ("daily" if "/" in play_id else "practice")
    return Play(play_id, mode, {"answer": "float", "limit": 6}, ("float",), at, Result(won, score))


def as_saved(play):
    return {key: value for key, value in asdict(play).items() if value is not None}


def write_backup(path, *plays):
    games = {"wordle": [as_saved(play) for play in plays]}
    path.write_text(json.dumps({"app": "wordworks", "format": 1, "games": games, "settings": {}}))
    return path


def dealt(words, count=1, **choices):
    dealer = Dealer(words, Choices(**choices), TODAY)
    return [dealer.deal(TODAY, []).game.answer for _ in range(count)]


def play(*options, typed=(), data=DATA, **settings):
    """The real command, with these lines piped in."""
    return wordworks("play", "--data", data, *options, stdin="".join(f"{x}\n" for x in typed), **settings)


def league(*arguments):
    """The table's rows, with single spaces between the cells."""
    lines = wordworks("scores", "--data", DATA, *arguments).stdout.splitlines()
    return [" ".join(line.split()) for line in lines[2:-2] if not line.startswith("-")]
