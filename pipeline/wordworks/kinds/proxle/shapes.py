"""What the build hands to Proxle's page. `make lint` writes its shapes.d.ts from this."""

from typing import TypedDict


class Facts(TypedDict):
    steps: list[int]
    """The temperature at which each label starts."""
    common_words: int


class MeaningFile(TypedDict):
    kinds: str
    """For each word of words-3, -4 and -5: a an answer, c common, v has a vector, f a form of another, . no reading."""
    bases: str
    """For each form, how to make its base: a count of letters to drop, then letters to add."""
    vectors: str
    """A letter for each value, from a (-7) to o (7)."""
    thresholds: list[float]
    """The least cosine for each temperature from 1 up."""
    relatives: dict[str, str]
    """The common words of each answer's family, with spaces between."""
