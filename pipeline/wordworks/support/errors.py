"""Mistakes that a user can mend. The CLI prints these without a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path


class UserError(Exception):
    def __init__(
        self, cause: str, *, file: Path | None = None, line: int | None = None, remedy: str | None = None
    ) -> None:
        self.cause = cause
        place = "" if file is None else f"{file}: " if line is None else f"{file}, line {line}: "
        super().__init__(place + cause + (f"\n{remedy}" if remedy else ""))


class SourceError(UserError):
    """A third-party package or program could not be had."""


class CheckError(UserError):
    """The data breaks a rule in one of the checks/ folders of sql/."""


def did_you_mean(wrong: str, choices: Iterable[str]) -> str:
    options = sorted(choices)
    nearest = get_close_matches(wrong.lower(), options, n=1, cutoff=0.5)
    return f'Did you mean "{nearest[0]}"?' if nearest else f"Choose from: {', '.join(options)}."


def printable(text: str) -> str:
    """Users' text with control characters spelled out, so that it cannot drive a terminal."""
    return "".join(c if c.isprintable() or c in "\n\xa0\u202f" else repr(c)[1:-1] for c in text)
