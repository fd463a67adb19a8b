"""Single key presses from a terminal, which is put back as it was however the game ends."""

import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from prompt_toolkit.input import Input, create_input

ESCAPE, INTERRUPT, SUSPEND = "\x1b", "\x03", "\x1a"
POLL_SECONDS = 0.02


@contextmanager
def key_presses() -> Iterator[Callable[[], str]]:
    """Yields a function that waits for a key. One with no character of its own comes as a whole sequence."""
    terminal = create_input()
    with terminal.raw_mode():
        yield _keys(terminal).__next__


def _keys(terminal: Input) -> Iterator[str]:
    while not terminal.closed:
        time.sleep(POLL_SECONDS)
        # Esc also starts an arrow key, so it counts as itself only once nothing has followed it.
        keys = (press.data for press in terminal.read_keys() or terminal.flush_keys())
        for key in keys:
            if key == INTERRUPT:
                raise KeyboardInterrupt
            if key == SUSPEND and sys.platform != "win32":
                with terminal.cooked_mode():
                    os.killpg(os.getpgrp(), signal.SIGTSTP)
            # Alt and a letter arrive as Esc and that letter.
            yield key + next(keys, "") if key == ESCAPE else key
    raise EOFError
