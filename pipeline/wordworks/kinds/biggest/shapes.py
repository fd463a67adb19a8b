"""What the build hands to Biggest Word's page. `make lint` writes its shapes.d.ts from this."""

from typing import NamedTuple, TypedDict


class Facts(TypedDict):
    classic: int


class RoundRow(NamedTuple):
    id: int
    prompt: str
    patterns: list[str]
    needs: list[str]
    highlight: str
    ruled_out: str
    examples: list[str]
    kind: str
    tier: int


class CatalogueFile(TypedDict):
    rounds: list[RoundRow]
    days: list[list[int]]
    classic: list[int]
    spellings: list[str]
    """Of the examples."""


class MeaningsFile(TypedDict):
    meanings: dict[str, str]
    """The main sense of each round's longest words, where one is known."""
    spellings: list[str]
    """Of every word that a result may show."""
