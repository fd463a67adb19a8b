"""What the build hands to a ladder's page. `make lint` writes its shapes.d.ts from this."""

from typing import TypedDict


class Facts(TypedDict):
    example: list[str]
    length: int


class Target(TypedDict):
    emoji: str
    gateways: list[str]
    starts: str
    """For each word in order, 1 if it is a fair start."""


class LadderFile(TypedDict):
    words: str
    """The recognisable first, then the other offerable ones, each commonest first: "pate/pâte/pâté mare ..."."""
    recognisable: int
    offerable: int
    targets: dict[str, Target]
    days: list[str]
    """Target, start and par for each row of the schedule, with spaces between."""
