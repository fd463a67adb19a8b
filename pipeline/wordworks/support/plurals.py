"""Numbers in the commands' English sentences."""

from collections.abc import Sequence


def counted(count: int, singular: str, plural: str | None = None) -> str:
    return f"{count:,} {singular if count == 1 else plural or singular + 's'}"


def numbers(values: Sequence[int]) -> str:
    """Rising numbers as "5", "4 to 7" or "4, 6 or 7"."""
    *others, last = values
    if len(others) > 1 and last - values[0] == len(others):
        return f"{values[0]} to {last}"
    return f"{', '.join(map(str, others))} or {last}" if others else str(last)
