"""The wording that `explain` shares between languages and kinds."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date

ITEMS_SHOWN = 8


def listed(items: Iterable[str]) -> str:
    every = list(items)
    more = f" and {len(every) - ITEMS_SHOWN:,} more" if len(every) > ITEMS_SHOWN else ""
    return ", ".join(every[:ITEMS_SHOWN]) + more


def scheduled(days: Sequence[tuple[date, int, str | None, str]], *, could_be: bool) -> Iterator[str]:
    """Each of `days` has its date, its number, why it is withdrawn, and what else to say of it."""
    for day, number, withdrawn, detail in days:
        yield f"scheduled on {day}, puzzle {number}{detail}" + (
            f"; withdrawn: {withdrawn}" if withdrawn else ""
        )
    if could_be and not days:
        yield "not scheduled"
