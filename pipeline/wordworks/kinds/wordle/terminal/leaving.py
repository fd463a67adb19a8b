"""Makes every way out of the game a clean one."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def leaving_cleanly() -> Iterator[None]:
    """Ctrl+C and the end of input end the block. A request to terminate unwinds it, then exits."""
    received: list[int] = []

    def interrupt(number: int, _frame: object) -> None:
        # A second Ctrl+C must not cut short the tidying up after the first.
        received.append(number)
        if len(received) == 1 or sys.exception() is None:
            raise KeyboardInterrupt

    former = {number: signal.signal(number, interrupt) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    except (EOFError, KeyboardInterrupt):
        print(flush=True)
    except Exception:
        # DuckDB and the importing of its extension each turn an interruption into an error of their own.
        if not received:
            raise
        print(flush=True)
    finally:
        for number, handler in former.items():
            signal.signal(number, handler)
    if signal.SIGTERM in received:
        raise SystemExit(128 + signal.SIGTERM)
