"""Chooses each game from the player's options: the day's word, or a random one."""

import random
import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Any

from wordworks.kinds.wordle.rules import (
    DAILY_LIMIT,
    DIFFICULTIES,
    LETTER,
    USUAL_LENGTH,
    Game,
    least_played,
    replay,
)
from wordworks.kinds.wordle.terminal.wording import listed
from wordworks.kinds.wordle.terminal.words import Schedule, Words
from wordworks.reading.backup import Play, Result
from wordworks.support.digest import digest
from wordworks.support.errors import UserError, did_you_mean

EASY_SHARE = 1 / 4
EASY_AT_LEAST = 10


@dataclass(frozen=True)
class Choices:
    length: int | None = None
    limit: int = DAILY_LIMIT
    difficulty: str = "normal"
    theme: str | None = None
    daily: bool = False
    seed: int | None = None


@dataclass(frozen=True)
class Puzzle:
    """A game, and what the screen and the score file say about it."""

    id: str
    title: str
    game: Game
    day: date | None = None
    theme: str | None = None
    notice: str = ""

    def saved(self, moment: datetime) -> Play:
        """In the site's own form, so that the two can be merged."""
        game = self.game
        puzzle: dict[str, Any] = {"answer": game.answer, "limit": game.limit}
        if game.difficulty != "normal":
            puzzle["difficulty"] = game.difficulty
        if self.theme:
            puzzle["theme"] = self.theme
        result = Result(game.won, len(game.guesses)) if game.over else None
        return Play(self.id, self._mode(moment.date()), puzzle, game.moves, moment.timestamp(), result)

    def _mode(self, today: date) -> str:
        if self.day is None:
            return "practice"
        # As on the site, a daily may run past midnight, but not for days.
        return "daily" if (today - self.day).days <= 1 else "archive"


class Dealer:
    def __init__(self, words: Words, choices: Choices) -> None:
        usual = USUAL_LENGTH if USUAL_LENGTH in words.by_length else min(words.by_length)
        self.length = choices.length or usual
        _check_offered(words, self.length, choices.theme)
        if choices.daily and isinstance(words.schedule, str):
            raise UserError(f"there is no daily word. {words.schedule}")
        self.choices = choices
        self._say = words.voice.say
        self.vocabulary = words.by_length[self.length]
        self._schedule = words.schedule
        self._days_dealt: set[date] = set()
        self._drawn: list[str] = []

    def deal(self, today: date, history: Sequence[Play]) -> Puzzle:
        """With `daily`, each day's word comes once, and random words follow it."""
        if not self.choices.daily or isinstance(self._schedule, str) or today in self._days_dealt:
            return self._random(history)
        self._days_dealt.add(today)
        return self._daily(self._schedule, today, history)

    def _daily(self, schedule: Schedule, today: date, history: Sequence[Play]) -> Puzzle:
        play_id = f"{today}/{self.length}"
        title = self._say("dailyTitle", number=str(schedule.number(today)), day=today)
        if game := next((_resumed(play, self.length) for play in history if play.id == play_id), None):
            notice = self._say("alreadyPlayed" if game.over else "resumed")
            return Puzzle(play_id, title, game, today, notice=notice)
        if answer := self.vocabulary.days[schedule.row(today)]:
            return Puzzle(play_id, title, self._game(answer), today)
        notice = self._say("todayWithdrawn")
        return replace(self._random(history), notice=notice)

    def _random(self, history: Sequence[Play]) -> Puzzle:
        choices, title = self.choices, self._say("randomWord")
        pool = self.vocabulary.pool(choices.theme)
        if choices.difficulty == "easy":
            pool, title = pool[: max(EASY_AT_LEAST, int(len(pool) * EASY_SHARE))], self._say("commonWord")
        if choices.seed is None:
            answer = random.choice(least_played(pool, [*map(_answer, history), *self._drawn]))
        else:
            # By hash and without the history, so that a seed deals alike for every player and every Python.
            answer = min(least_played(pool, self._drawn), key=lambda word: digest(str(choices.seed), word))
        self._drawn.append(answer)
        return Puzzle(secrets.token_hex(8), title, self._game(answer), theme=choices.theme)

    def _game(self, answer: str) -> Game:
        difficulty = self.choices.difficulty
        return Game(answer, self.choices.limit, difficulty if difficulty in DIFFICULTIES else "normal")


def _check_offered(words: Words, length: int, theme: str | None) -> None:
    if length not in words.by_length:
        raise UserError(
            f"this game has no answers of {length} letters.",
            remedy=f"Choose --length {listed(words.by_length)}.",
        )
    here = words.by_length[length].themes
    if theme is None or theme in here:
        return
    if lengths := [other for other, vocabulary in words.by_length.items() if theme in vocabulary.themes]:
        instead = f", or --theme {listed(here)}" if here else ""
        raise UserError(
            f"the theme {theme} has too few answers of {length} letters.",
            remedy=f"Choose --length {listed(lengths)}{instead}.",
        )
    themes = sorted({name for vocabulary in words.by_length.values() for name in vocabulary.themes})
    if not themes:
        raise UserError(
            "this game has no themes: only English words have them, and only in a long list.",
            remedy="Leave out --theme.",
        )
    hint = did_you_mean(theme, themes)
    every = "" if all(name in hint for name in themes) else f" The themes are {listed(themes, 'and')}."
    raise UserError(f'there is no theme called "{theme}".', remedy=hint + every)


def _answer(play: Play) -> str:
    return str(play.puzzle.get("answer")) if isinstance(play.puzzle, dict) else ""


def _resumed(play: Play, length: int) -> Game | None:
    """A save is trusted only if the rules can replay it."""
    if not re.fullmatch(f"{LETTER}{{{length}}}", answer := _answer(play)):
        return None
    difficulty = play.puzzle.get("difficulty", "normal")
    return replay(Game(answer, DAILY_LIMIT, difficulty), play.moves) if difficulty in DIFFICULTIES else None
