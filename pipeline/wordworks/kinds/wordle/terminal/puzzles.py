"""Chooses each game from the player's options: the day's word, or a random one."""

import random
import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from operator import attrgetter, methodcaller
from typing import Any

from wordworks.kinds.wordle.rules import (
    DIFFICULTIES,
    LETTER,
    USUAL_LENGTH,
    USUAL_LIMIT,
    Game,
    least_played,
    replay,
)
from wordworks.kinds.wordle.terminal.wording import listed
from wordworks.kinds.wordle.terminal.words import Card, Words
from wordworks.reading.backup import Play, Result
from wordworks.schedule.days import Days
from wordworks.support.digest import digest
from wordworks.support.errors import UserError, did_you_mean

EASY_SHARE = 1 / 4
EASY_AT_LEAST = 10


@dataclass(frozen=True)
class Choices:
    length: int | None = None
    limit: int = USUAL_LIMIT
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
    card: Card | None = None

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
    def __init__(self, words: Words, choices: Choices, today: date) -> None:
        if choices.daily and isinstance(words.schedule, str):
            raise UserError(f"there is no daily word. {words.schedule}")
        self.choices, self.words = choices, words
        self._say = words.voice.say
        self._days_dealt: set[date] = set()
        self._drawn: list[str] = []
        usual = USUAL_LENGTH if USUAL_LENGTH in words.by_length else min(words.by_length)
        self.length = choices.length or usual
        _check_offered(words, self.length, choices.theme)
        if choices.daily and words.one_a_day:
            self.length = len(self._word_on(today)) or self.length

    def deal(self, today: date, history: Sequence[Play]) -> Puzzle:
        """With `daily`, each day's word comes once, and random words follow it."""
        if not self.choices.daily or isinstance(self.words.schedule, str) or today in self._days_dealt:
            return self._with_card(self._random(today, history))
        self._days_dealt.add(today)
        return self._with_card(
            self._daily(self.words.schedule, today, history), self.words.schedule.row(today)
        )

    def _with_card(self, puzzle: Puzzle, row: int | None = None) -> Puzzle:
        cards = self.words.by_length[len(puzzle.game.answer)].cards
        return replace(
            puzzle,
            card=cards.get(-1 if row is None or not puzzle.day else row) or cards.get(puzzle.game.answer),
        )

    def _word_on(self, day: date) -> str:
        row = None if isinstance(self.words.schedule, str) else self.words.schedule.row(day)
        return "" if row is None else self.words.by_length[self.length].days[row]

    def _daily(self, days: Days, today: date, history: Sequence[Play]) -> Puzzle:
        answer = self._word_on(today)
        play_id = str(today) if self.words.one_a_day else f"{today}/{self.length}"
        title = self._say("dailyTitle", number=str(days.number(today)), day=today)
        saves = (_resumed(play, len(answer) or self.length) for play in history if play.id == play_id)
        if game := next(saves, None):
            notice = self._say("alreadyPlayed" if game.over else "resumed")
            return Puzzle(play_id, title, game, today, notice=notice)
        if answer:
            return Puzzle(
                play_id, title, self._game(answer, self.words.by_length[len(answer)].daily_limit), today
            )
        return self._random(today, history, self._why_no_daily(days, today))

    def _why_no_daily(self, days: Days, today: date) -> str:
        if days.row(today) is not None:
            return self._say("todayWithdrawn")
        key = "startsOn" if today < days.first else "nextOn" if days.following(today) else "ended"
        return f"{self._say('noPuzzle')}. {self._say(key, date=days.following(today)).removesuffix('.')}."

    def _random(self, today: date, history: Sequence[Play], notice: str = "") -> Puzzle:
        choices, title = self.choices, self._say("randomWord")
        # Unless one was asked for, a list with one word a day is practised at every length.
        lengths = (
            self.words.by_length
            if self.words.one_a_day and not choices.length and not choices.theme
            else [self.length]
        )
        vocabularies = [self.words.by_length[length] for length in lengths]
        hidden = {word for length in lengths for word in self.words.secrets(length, today)}
        pools = (
            [word for each in vocabularies for word in words_of(each) if word not in hidden]
            for words_of in (methodcaller("pool", choices.theme), attrgetter("ordinary"))
        )
        if not (pool := next(filter(None, pools), None)):
            raise UserError(f"{notice} {self._say('nothingToPractise')}.".strip())
        if choices.difficulty == "easy":
            pool, title = pool[: max(EASY_AT_LEAST, int(len(pool) * EASY_SHARE))], self._say("commonWord")
        if choices.seed is None:
            answer = random.choice(least_played(pool, [*map(_answer, history), *self._drawn]))
        else:
            # By hash and without the history, so that a seed deals alike for every player and every Python.
            answer = min(least_played(pool, self._drawn), key=lambda word: digest(str(choices.seed), word))
        self._drawn.append(answer)
        return Puzzle(
            secrets.token_hex(8), title, self._game(answer, choices.limit), theme=choices.theme, notice=notice
        )

    def _game(self, answer: str, limit: int) -> Game:
        difficulty = self.choices.difficulty
        return Game(answer, limit, difficulty if difficulty in DIFFICULTIES else "normal")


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
    limit, difficulty = play.puzzle.get("limit"), play.puzzle.get("difficulty", "normal")
    is_sound = isinstance(limit, int) and limit > 0 and difficulty in DIFFICULTIES
    return replay(Game(answer, limit, difficulty), play.moves) if is_sound else None
