"""Single key presses from a POSIX terminal, which is put back as it was however the game ends."""

import codecs
import os
import select
import signal
import sys
import termios
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

ESCAPE, SUSPEND = "\x1b", "\x1a"
SEQUENCE_SECONDS = 0.05
"""An arrow key also starts with Esc, but its other characters follow at once."""
LOCAL_FLAGS, CONTROL_CHARACTERS = 3, 6


@contextmanager
def key_presses() -> Iterator[Callable[[], str]]:
    """Yields a function that waits for a key. One with no character of its own comes as a whole sequence."""
    terminal = _Terminal(sys.stdin.fileno(), sys.stdin.encoding)
    try:
        terminal.take()
        yield terminal.read_key
    finally:
        terminal.restore()


class _Terminal:
    def __init__(self, descriptor: int, encoding: str) -> None:
        self._descriptor = descriptor
        self._decoder = codecs.getincrementaldecoder(encoding)(errors="replace")
        self._original = termios.tcgetattr(descriptor)

    def take(self) -> None:
        mode = termios.tcgetattr(self._descriptor)
        mode[LOCAL_FLAGS] &= ~(termios.ICANON | termios.ECHO)
        characters = mode[CONTROL_CHARACTERS]
        characters[termios.VMIN], characters[termios.VTIME] = 1, 0
        # Ctrl+Z then arrives as a key, so that the shell can be given its own mode back first.
        characters[termios.VSUSP] = os.fpathconf(self._descriptor, "PC_VDISABLE")
        termios.tcsetattr(self._descriptor, termios.TCSANOW, mode)

    def restore(self) -> None:
        with suppress(termios.error):  # the window has been closed
            termios.tcsetattr(self._descriptor, termios.TCSANOW, self._original)

    def read_key(self) -> str:
        key = self._character()
        if key == SUSPEND:
            self.restore()
            os.killpg(os.getpgrp(), signal.SIGTSTP)
            self.take()
        elif key == ESCAPE and self._more_follows():
            key += self._character()
            if key[1] == ESCAPE:
                return ESCAPE
            while key[1] in "[O" and (len(key) == 2 or key[-1] < "@") and self._more_follows():
                key += self._character()
        return key

    def _character(self) -> str:
        """Unbuffered, so that `select` sees all that has not been read."""
        while byte := os.read(self._descriptor, 1):
            if character := self._decoder.decode(byte):
                return character
        raise EOFError

    def _more_follows(self) -> bool:
        return bool(select.select([self._descriptor], [], [], SEQUENCE_SECONDS)[0])
