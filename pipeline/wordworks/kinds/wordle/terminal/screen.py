"""Writes to the terminal, and redraws in place where escape codes are allowed."""

import io
import os
import re
import shutil
import sys
import textwrap
from collections.abc import Iterable

from wordworks.kinds.wordle.terminal.palettes import CLASSIC, COLOUR_BLIND, PLAIN, SPOKEN, Palette
from wordworks.kinds.wordle.terminal.wording import Voice
from wordworks.support.errors import printable

COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
READING_WIDTH = 78
NARROWEST = 12


def visible_width(line: str) -> int:
    return len(COLOUR_CODE.sub("", line))


def choose_palette(*, colour_blind: bool, screen_reader: bool) -> Palette:
    if screen_reader:
        return SPOKEN
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return PLAIN
    if sys.platform == "win32":
        from colorama import just_fix_windows_console

        just_fix_windows_console()
    return COLOUR_BLIND if colour_blind else CLASSIC


def tolerate_any_text() -> None:
    """A name that the terminal's encoding lacks is shown with question marks, rather than ending the game."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


class Screen:
    """Never clears the window, so that finished games and the shell's own output stay in the scrollback."""

    def __init__(self, palette: Palette, voice: Voice) -> None:
        self.palette = palette
        self.voice = voice
        self._frame: tuple[os.terminal_size, int] | None = None
        """The window's size when the last frame was drawn, and the rows written since."""

    @property
    def redraws(self) -> bool:
        return self.palette.colours is not None

    @property
    def width(self) -> int:
        """One column short, since terminals disagree about what follows a full line."""
        return max(NARROWEST, shutil.get_terminal_size().columns - 1)

    @property
    def height(self) -> int:
        """A pipe has no bottom edge."""
        return shutil.get_terminal_size().lines if sys.stdout.isatty() else sys.maxsize

    def wrapped(self, text: str) -> list[str]:
        width = min(self.width, READING_WIDTH)
        paragraphs = printable(text).split("\n")
        return [
            line for part in paragraphs for line in textwrap.wrap(part, width, break_on_hyphens=False) or [""]
        ]

    def write(self, text: str) -> None:
        if self._frame:
            size, rows = self._frame
            self._frame = size, rows + text.count("\n")
        sys.stdout.write(text)
        sys.stdout.flush()

    def show(self, lines: Iterable[str]) -> None:
        self.write("".join(f"{line.rstrip()}\n" for line in lines))

    def say(self, text: str) -> None:
        self.show(self.wrapped(text))

    def draw(self, lines: list[str]) -> None:
        """Replaces the last frame, unless it was kept, has scrolled away or was reflowed by a new width."""
        size = shutil.get_terminal_size()
        if self.redraws and self._frame and self._frame[0] == size and self._frame[1] < size.lines:
            self.write(f"\r\x1b[{self._frame[1]}A\x1b[J")
        else:
            self.write("\n")
        fits = all(visible_width(line) < size.columns for line in lines)
        self._frame = (size, 0) if fits else None
        self.show(lines)

    def keep(self) -> None:
        """The next frame goes below what is on the screen."""
        self._frame = None
