"""A file may hold several lists, as sheets or as arrays. "words.ts#answers" names one of them."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

from wordworks.support.errors import UserError

T = TypeVar("T")
WITH_PART = re.compile(r"(.*\.(?:xls[xm]?|ods|json|[cm]?[jt]sx?)(?:\?[^#]*)?)#(.+)", re.IGNORECASE)


def split_part(name: str) -> tuple[str, str | None]:
    match = WITH_PART.fullmatch(name)
    return (match[1], match[2]) if match else (name, None)


def choose_part(parts: Mapping[str, T], wanted: str | None, noun: str, path: Path) -> T:
    """There is at least one."""
    if wanted in parts or (wanted is None and len(parts) == 1):
        return parts[wanted or next(iter(parts))]
    names = ", ".join(f'"{name}"' for name in parts)
    cause = f'it has no {noun} called "{wanted}", only' if wanted else f"it has {len(parts)} {noun}s:"
    remedy = f'Choose one by putting its name after the file\'s, as in "{path.name}#{next(iter(parts))}".'
    raise UserError(f"{cause} {names}.", file=path, remedy=remedy)
