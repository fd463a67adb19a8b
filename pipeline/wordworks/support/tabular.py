"""Writing rows for people: as aligned text, or safely for a spreadsheet."""

from collections.abc import Iterable, Sequence

from rich.cells import cell_len

from wordworks.support.errors import printable

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def spreadsheet_safe(text: str) -> str:
    """A leading apostrophe stops a spreadsheet from running the cell as a formula."""
    return f"'{text}" if text.startswith(FORMULA_STARTS) else text


def from_spreadsheet(text: str) -> str:
    """Undoes `spreadsheet_safe`."""
    return text[1:] if text.startswith("'") and text[1:].startswith(FORMULA_STARTS) else text


def aligned(rows: Iterable[Sequence[object]], indent: str = "") -> str:
    cells = [[printable(str(value)).replace("\n", r"\n") for value in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    return "\n".join(
        indent
        + "  ".join(
            cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)
        ).rstrip()
        for row in cells
    )


def and_more(total: int, shown: int) -> str:
    """The last line of an indented list that was cut short; nothing if it was not."""
    return f"\n  and {total - shown:,} more" if total > shown else ""
