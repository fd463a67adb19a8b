"""What a long command tells the user while it works. All of it goes to standard error."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.status import Status
from rich.text import Text

from wordworks.support.errors import printable


class Progress:
    def __init__(self, *, quiet: bool = False, verbose: bool = False) -> None:
        # With NO_COLOR, Rich would still send escape codes for the spinner and for bold.
        terminal = False if os.environ.get("NO_COLOR") else None
        self._console = Console(
            stderr=True, quiet=quiet, highlight=False, markup=False, soft_wrap=True, force_terminal=terminal
        )
        self._verbose = verbose
        self._steps: list[str] = []
        self._status: Status | None = None

    @contextmanager
    def step(self, name: str) -> Iterator[None]:
        """A spinner on a terminal, and if verbose, a line when done. Steps may nest."""
        started, name = time.monotonic(), printable(name)
        outermost = not self._steps
        self._steps.append(name)
        if outermost:
            self._status = self._console.status("")
            self._status.start()
        self.detail("")
        try:
            yield
        finally:
            self._steps.pop()
            if outermost and self._status:
                self._status.stop()
                self._status = None
        seconds = f"  {time.monotonic() - started:.1f} s"
        if self._verbose:
            self._console.print(
                Text.assemble("  " * len(self._steps), ("✓ ", "green"), name, (seconds, "dim"))
            )

    def detail(self, text: str) -> None:
        if self._status:
            self._status.update(Text.assemble(self._steps[-1], (f"  {text}", "dim")))

    def note(self, text: str) -> None:
        self._console.print(printable(text))

    def warn(self, text: str) -> None:
        self._console.print(Text.assemble(("Warning: ", "bold yellow"), printable(text)))
