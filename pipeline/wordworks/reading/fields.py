"""The types of value that settings files have."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints


def _shaped(pattern: str, expected: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text, re.IGNORECASE | re.ASCII):
            raise ValueError(f"it should be {expected}")
        return text

    return AfterValidator(check)


Label = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=120)]
Zipf = Annotated[float, Field(ge=0, le=8)]
Url = Annotated[
    str, _shaped(r"https?://[\w.:-]+(/[\w.~%/-]*)?", 'an address such as "https://example.org/games/"')
]
Link = Annotated[
    str, _shaped(r"https?://[\w.:-]+([/?#][!#-;=?-~]*)?", 'an address such as "https://example.org/puzzles"')
]
Origin = Annotated[
    str,
    _shaped(
        r"https?://(\*\.)?[a-z0-9.-]+(:\d+)?/?", 'a host with no path, such as "https://stats.example.org"'
    ),
    AfterValidator(lambda origin: origin.lower().rstrip("/")),
]
Domain = Annotated[str, _shaped(r"([a-z0-9-]+\.)+[a-z][a-z0-9-]+", 'a bare name such as "games.example.org"')]
Sha256 = Annotated[str, _shaped(r"[0-9a-f]{64}", "64 hexadecimal digits"), AfterValidator(str.lower)]
Token = Literal[
    "background", "surface", "raised", "line", "outline", "text", "muted", "accent", "on_accent", "correct",
    "on_correct", "present", "on_present", "absent", "on_absent", "good", "bad", "key", "highlight",
]  # fmt: skip
Colour = Annotated[str, _shaped(r"#([0-9a-f]{3}){1,2}", 'a colour such as "#8d5a2b"')]
Colours = dict[Token, Colour]


def is_url(name: str) -> bool:
    return name.lower().startswith(("http://", "https://"))


class Group:
    """Marks a record whose attributes are separate inputs of a build: a change to one spares what reads the others."""


class Section(BaseModel, Group):
    """A table of a settings file."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, strict=True, validate_default=True, defer_build=True
    )
