"""The real command in a real pseudo-terminal."""

import fcntl
import os
import pty
import re
import select
import signal
import struct
import subprocess
import sys
import termios

import pytest

from tests.kinds.wordle.terminal.support import DATA, dealt, league
from wordworks.kinds.wordle.rules import Clue
from wordworks.kinds.wordle.terminal.leaving import leaving_cleanly
from wordworks.kinds.wordle.terminal.palettes import CLASSIC, COLOUR_BLIND

ESC, CTRL_C, CTRL_D, CTRL_U, CTRL_Z, BACKSPACE = "\x1b", "\x03", "\x04", "\x15", "\x1a", "\x7f"
UP, F1, CTRL_RIGHT, ALT_L = "\x1b[A", "\x1bOP", "\x1b[1;5C", "\x1bl"
HUNG_SECONDS = 60
# Makes the terminal the game's own, so that Ctrl+C becomes a signal as it does for a player.
LAUNCH = """
import fcntl, os, sys, termios
fcntl.ioctl(0, termios.TIOCSCTTY, 0)
os.execv(sys.executable, [sys.executable, "-m", "wordworks", "play", *sys.argv[1:]])
"""


class Terminal:
    def __init__(self, *options, data=DATA, **env):
        self.ours, self.theirs = pty.openpty()
        fcntl.ioctl(self.ours, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        self.mode = termios.tcgetattr(self.ours)
        self.shown, self.seen = "", 0
        self.process = subprocess.Popen(
            [sys.executable, "-c", LAUNCH, "--data", data, *options],
            stdin=self.theirs,
            stdout=self.theirs,
            stderr=self.theirs,
            start_new_session=True,
            env={**os.environ, "TERM": "xterm-256color", **env},
        )

    def expect(self, text):
        while text not in self.shown[self.seen :]:
            assert select.select([self.ours], [], [], HUNG_SECONDS)[0], f"no {text!r} in {self.shown}"
            self.shown += os.read(self.ours, 65536).decode(errors="replace")
        self.seen = self.shown.index(text, self.seen) + len(text)

    def press(self, keys, then):
        os.write(self.ours, keys.encode())
        self.expect(then)

    def assert_left_cleanly(self, status=0):
        assert self.process.wait(HUNG_SECONDS) == status
        assert termios.tcgetattr(self.ours) == self.mode
        assert "Traceback" not in self.shown

    def page(self):
        """The text that remains once each redraw has erased the rows above it."""
        lines = []
        for rows, text in re.findall(r"(?s)(?:^|\r\x1b\[(\d+)A\x1b\[J)(.*?)(?=\r\x1b\[\d+A|\Z)", self.shown):
            lines = lines[: -1 - int(rows or 0)] + text.split("\r\n")
        return re.sub(r"\x1b\[[\d;]*m", "", "\n".join(lines))


@pytest.fixture
def start(words):
    opened = []

    def start(*options, **settings):
        opened.append(Terminal(*options, **settings))
        return opened[-1]

    yield start
    for terminal in opened:
        terminal.process.kill()
        terminal.process.wait()
        os.close(terminal.ours)
        os.close(terminal.theirs)


def test_two_games_then_escape(start, words):
    first, second = dealt(words, 2, seed=3)
    terminal = start("--seed", "3", "--player", "red")
    terminal.expect("> ")
    assert termios.tcgetattr(terminal.ours) != terminal.mode
    terminal.press("-g\r", then="6 guesses left.")
    terminal.press("cat\r", then="Enter exactly 5 letters.")
    terminal.press(f"junk{CTRL_U}x{UP}y{F1}l{CTRL_RIGHT}{ALT_L}é{BACKSPACE}yl\r", then="5 guesses left.")
    terminal.press(f"{first}\r", then="Esc to quit.")
    assert CLASSIC.tile(first[0].upper(), Clue.CORRECT) in terminal.shown
    terminal.press(f"x{UP}\r", then="6 guesses left.")
    terminal.press(f"{second}\r", then="Esc to quit.")
    terminal.press(ESC, then="Goodbye.")
    terminal.assert_left_cleanly()
    page = terminal.page()
    assert "> -g\n\nRandom word" in page
    assert (page.count("Random word, 5 letters"), page.count("You won"), page.count("guesses left")) == (
        2,
        2,
        0,
    )
    assert league()[0].startswith("1 red 2 2 100% 1.50")


@pytest.mark.parametrize("key", [CTRL_C, CTRL_D, ESC], ids=["ctrl-c", "ctrl-d", "esc"])
@pytest.mark.parametrize(("keys", "place"), [("", "> "), ("-g\r", "left."), ("-g\rxylyl\r", "Esc to quit.")])
def test_leaving_at_any_point(start, key, keys, place):
    terminal = start("--guesses", "1")
    terminal.expect("Leave")
    terminal.press(keys, then=place)
    terminal.press(key, then="Goodbye.")
    terminal.assert_left_cleanly()


def test_ctrl_z_keeps_what_was_typed_and_termination_restores_the_terminal(start):
    terminal = start("-g", "--colour-blind")
    terminal.expect("> ")
    terminal.press(f"xyl{CTRL_Z}", then="\r\n> xyl")
    terminal.press("yl\r", then="5 guesses left.")
    assert COLOUR_BLIND.tile("Y", Clue.ABSENT) in terminal.shown
    terminal.process.terminate()
    terminal.assert_left_cleanly(128 + signal.SIGTERM)


@pytest.mark.parametrize("env", [{"NO_COLOR": "1"}, {"TERM": "dumb"}])
def test_no_escape_codes_when_asked(start, env):
    terminal = start("-g", **env)
    terminal.expect("> ")
    terminal.press(f"xz{BACKSPACE}{UP}ylyl\r", then="5 guesses left.")
    terminal.press(CTRL_C, then="Goodbye.")
    assert "-Y-" in terminal.shown
    assert ESC not in terminal.shown


def test_ctrl_c_while_the_words_are_prepared(start, tiny):
    terminal = start(data=tiny.data, NO_COLOR="1")
    terminal.expect("Preparing the words")
    terminal.press(CTRL_C, then="Goodbye.")
    terminal.assert_left_cleanly()
    assert ESC not in terminal.shown


def test_only_an_error_that_ctrl_c_caused_is_passed_over():
    with leaving_cleanly():
        try:
            signal.raise_signal(signal.SIGINT)
        except KeyboardInterrupt:
            raise RuntimeError("Query interrupted") from None
    with pytest.raises(RuntimeError), leaving_cleanly():
        raise RuntimeError("a fault")
