"""The game's words. They are prepared once, and kept in the cache until anything behind them changes."""

import json
import os
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from pathlib import Path

from wordworks.digest import digest
from wordworks.inputs import fingerprint
from wordworks.locations import cache_folder


@dataclass(frozen=True)
class Vocabulary:
    """The words of one length."""

    guesses: str
    """Joined by spaces, which loads far more quickly than a list."""
    answers: list[str]
    """Commonest first."""
    themes: dict[str, list[str]]
    definitions: dict[str, str]
    days: list[str]
    """The schedule's words, with an empty one for a withdrawn day."""

    @cached_property
    def dictionary(self) -> frozenset[str]:
        return frozenset(self.guesses.split())

    def pool(self, theme: str | None) -> list[str]:
        return self.themes[theme] if theme else self.answers


@dataclass(frozen=True)
class Schedule:
    first: date
    length: int

    def row(self, day: date) -> int:
        """Outside its rows a schedule wraps round, as in core/calendar.ts."""
        return (day - self.first).days % self.length

    def number(self, day: date) -> int:
        return 1 + (self.row(day) if day < self.first else (day - self.first).days)


@dataclass(frozen=True)
class Words:
    by_length: dict[int, Vocabulary]
    schedule: Schedule | str
    """Or why there is none: random games need no schedule."""

    def withdrawn(self, day: date) -> bool:
        """Whether a day lacks a puzzle, and so breaks no streak."""
        if isinstance(self.schedule, str):
            return False
        row = self.schedule.row(day)
        return any(not vocabulary.days[row] for vocabulary in self.by_length.values())


def load_words(folder: Path) -> Words:
    if words := cached_words(folder):
        return words
    from wordworks.terminal.preparing import prepare_words

    return prepare_words(folder)


def cached_words(folder: Path) -> Words | None:
    """None if they were never prepared, are out of date or are damaged."""
    try:
        header, body = cache_file(folder).read_bytes().split(b"\n", 1)
        seal = json.loads(header)
        if seal["inputs"] != fingerprint(folder, seal["own_files"]) or seal["body"] != digest(body):
            return None
    except (OSError, ValueError, LookupError, TypeError):
        return None
    saved = json.loads(body)
    schedule = saved["schedule"]
    return Words(
        {int(length): Vocabulary(**fields) for length, fields in saved["by_length"].items()},
        schedule
        if isinstance(schedule, str)
        else Schedule(date.fromisoformat(schedule["first"]), schedule["length"]),
    )


def cache_text(words: Words, inputs: str, own_files: list[str]) -> str:
    """A line that says what the words were made from, then the words."""
    body = json.dumps(words, default=lambda part: str(part) if isinstance(part, date) else vars(part))
    return json.dumps({"inputs": inputs, "own_files": own_files, "body": digest(body)}) + "\n" + body


def cache_file(folder: Path) -> Path:
    """One for each data folder, so that editing a list replaces the file rather than adding one."""
    return cache_folder() / "terminal" / f"{digest(os.fsencode(folder.resolve()))}.jsonl"
