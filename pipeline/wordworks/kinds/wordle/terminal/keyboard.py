"""The player's input: keys from a terminal, or lines from a pipe. Leaving is always an EOFError."""

import sys
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol

from wordworks.kinds.wordle.terminal.screen import Screen
from wordworks.kinds.wordle.terminal.wording import one_line

ESCAPE, END_OF_INPUT, SUSPEND = "\x1b", "\x04", "\x1a"
ENTER = ("\r", "\n")
BACKSPACE = ("\x7f", "\b")
CLEAR = ("\x15", "\x17", ESCAPE)  # Ctrl+U and Ctrl+W
LONGEST_ECHO = 40


class Keyboard(Protocol):
    def line(self, prompt: str) -> str: ...

    def enter(self) -> str:
        """Waits for Enter. A pipe gives its whole next line, which may be a command."""


@contextmanager
def open_keyboard(screen: Screen) -> Iterator[Keyboard]:
    if not sys.stdin or not sys.stdin.isatty():
        yield Lines(screen)
    else:
        from wordworks.kinds.wordle.terminal.keys import key_presses

        with key_presses() as read_key:
            yield Keys(screen, read_key)


class Lines:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen

    def line(self, prompt: str) -> str:
        self._screen.write(prompt)
        read = sys.stdin.readline() if sys.stdin else ""
        if not read or read.startswith(ESCAPE):
            raise EOFError
        typed = read.lstrip("\ufeff").strip()
        # Nothing else echoes a pipe, and the transcript should read like a game.
        self._screen.write(one_line(typed[:LONGEST_ECHO]) + "\n")
        return typed

    def enter(self) -> str:
        return self.line("")


class Keys:
    """A line editor that needs no escape codes, and ignores keys that are not text."""

    def __init__(self, screen: Screen, read_key: Callable[[], str]) -> None:
        self._screen = screen
        self._read_key = read_key

    def line(self, prompt: str) -> str:
        screen, typed = self._screen, ""
        screen.write(prompt)
        while (key := self._read_key()) not in ENTER:
            if key in (ESCAPE, END_OF_INPUT) and not typed:
                raise EOFError
            if key in BACKSPACE or key in CLEAR:
                kept = typed[:-1] if key in BACKSPACE else ""
                screen.write("\b \b" * _cells(typed[len(kept) :]))
                typed = kept
            elif key == SUSPEND:
                screen.keep()
                screen.write(f"\n{prompt}{typed}")
            elif key.isprintable() and _cells(prompt + typed + key) <= screen.width:
                screen.write(key)
                typed += key
        screen.write("\n")
        return typed.strip()

    def enter(self) -> str:
        while (key := self._read_key()) not in ENTER:
            # Q too, or typing -q and Enter would start a game.
            if key in (ESCAPE, END_OF_INPUT, "q", "Q"):
                raise EOFError
        return ""


def _cells(text: str) -> int:
    """Rich measures this too, but is too slow to import before the first prompt."""
    spacing = (character for character in text if not unicodedata.combining(character))
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in spacing)
