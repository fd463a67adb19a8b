"""The game's words. They are prepared once, and kept in the cache until anything behind them changes."""

import os
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from wordworks.kinds.wordle.terminal.wording import Voice
from wordworks.reading.layers import Layers
from wordworks.schedule.days import Days
from wordworks.support.digest import digest, file_digest, folder_digest
from wordworks.support.locations import NPM_LOCK, SQL, TEMPLATE
from wordworks.support.memo import recall


class Card(NamedTuple):
    """What a game's own list says of a word."""

    spelling: str
    clue: str
    meaning: str


@dataclass(frozen=True)
class Vocabulary:
    """The words of one length."""

    guesses: str
    """Joined by spaces, which loads far more quickly than a list."""
    answers: list[str]
    """Commonest first."""
    spellings: dict[str, str]
    """Of the answers that are written otherwise than they are played."""
    themes: dict[str, list[str]]
    definitions: dict[str, str]
    days: list[str]
    """The schedule's words, with an empty one for a withdrawn day."""
    daily_limit: int
    ordinary: list[str]
    """For a short list of answers: what a random game is drawn from until one of them has been played."""
    cards: dict[int | str, Card]
    """By the schedule's row, and by the word."""

    @cached_property
    def dictionary(self) -> frozenset[str]:
        return frozenset(self.guesses.split())

    def pool(self, theme: str | None) -> list[str]:
        return self.themes[theme] if theme else self.answers


@dataclass(frozen=True)
class Words:
    game: str
    """The id of the game that they are for."""
    by_length: dict[int, Vocabulary]
    schedule: Days | str
    """Or why there is none: random games need no schedule."""
    voice: Voice
    one_a_day: bool = False
    """Every length then has the same `days`."""
    secret: int = 0
    """How many of the coming words a random game must not be."""

    def withdrawn(self, day: date) -> bool:
        """Whether a day lacks a puzzle, and so breaks no streak."""
        if isinstance(self.schedule, str):
            return False
        row = self.schedule.row(day)
        return row is None or any(not vocabulary.days[row] for vocabulary in self.by_length.values())

    def secrets(self, length: int, today: date) -> set[str]:
        """As in kinds/wordle/words.ts."""
        if isinstance(self.schedule, str) or not self.secret:
            return set()
        vocabulary, past = self.by_length[length], self.schedule.count(today)
        coming = vocabulary.days[past : past + self.secret]
        today_again = [] if self.schedule.stops else [vocabulary.days[past % len(vocabulary.days)]]
        return set(coming) - set(vocabulary.days[:past]) | set(today_again)


def cached_words(folder: Path, game_id: str | None) -> Words | None:
    """None if they were never prepared, are out of date or are damaged."""
    named_files, inputs, words = recall(*cache_key(folder, game_id)) or ([], "", None)
    return words if inputs == fingerprint(folder, named_files) else None


def fingerprint(folder: Path, named_files: list[str]) -> str:
    """Changes whenever anything does that the words are made from."""
    program = (file_digest(NPM_LOCK), folder_digest(SQL), folder_digest(TEMPLATE, "*.json"))
    return digest(*program, Layers(folder).digest(named_files))


def cache_key(folder: Path, game_id: str | None) -> tuple[str, bytes, str]:
    return "terminal", os.fsencode(folder.resolve()), game_id or ""
