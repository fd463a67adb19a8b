"""Finds a table's header, by the names that its cells have. The maker's make/reading.ts is its twin."""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from wordworks.reading.rows import Row
from wordworks.support.locations import BUNDLED_DATA
from wordworks.support.memo import memo

ROLES = ("word", "clue", "definition", "message", "set", "day")
"""The columns of a list. No other column is ever copied or published."""
Naming = Callable[[str], str | None]
"""Gives the name of the column that a cell would head."""


class Header(NamedTuple):
    position: int
    """Among the rows."""
    columns: dict[str, int]


def find_header(rows: Sequence[Row], name_of: Naming) -> Header | None:
    """The row that names the most columns, and the earliest of equals. Of two alike, the first counts."""
    headers = (
        Header(position, {name: at for at, cell in [*enumerate(row.cells)][::-1] if (name := name_of(cell))})
        for position, row in enumerate(rows)
    )
    return max((each for each in headers if each.columns), key=lambda each: len(each.columns), default=None)


def heading_key(cell: str) -> str:
    """Without case, accents, spaces and punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFD", cell.partition(" #")[0].lower()))


def role_of(cell: str) -> str | None:
    return roles_by_heading().get(heading_key(cell))


@cache
def roles_by_heading() -> dict[str, str]:
    headings = tomllib.loads((BUNDLED_DATA / "headings.toml").read_text(encoding="utf-8"))
    return {
        heading_key(each): role
        for role in ROLES
        for line in headings[role].values()
        for each in line.split(",")
    }


@cache
def languages_by_heading() -> dict[str, str]:
    """Each language's code, under its names in the bundled languages."""
    codes = [path.parent.name for path in sorted(BUNDLED_DATA.glob("languages/*/language.toml"))]

    def from_babel() -> dict[str, str]:
        from babel import Locale  # slow to import

        return {
            heading_key(name): code for each in codes for code, name in Locale.parse(each).languages.items()
        }

    return memo(from_babel, "names of languages", *codes)
