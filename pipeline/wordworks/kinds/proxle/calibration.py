"""From a cosine to the temperature and label that a player sees. The site is given these very numbers."""

from collections.abc import Sequence
from itertools import pairwise

ANCHORS = (0, 5, 15, 32, 50, 70, 87, 99)
"""The temperatures for which a language's file of vectors gives the cosines. Between them are straight lines."""
ENGLISH_SCALE = (-0.1, 0.0, 0.1, 0.2, 0.3, 0.45, 0.65, 0.95)
"""In another language, each anchor is reached by the same share of pairs of common words as here."""

FOUND = 100
"""The answer's own temperature. No other word reaches it."""

LABELS = {0: "Freezing", 12: "Cold", 25: "Cool", 40: "Warm", 55: "Hot", 75: "Burning", FOUND: "Found"}
"""Each label, by the temperature at which it starts."""


def thresholds(scale: Sequence[float]) -> list[tuple[int, float]]:
    """Each temperature from 1 to 99, with its least cosine."""
    return [
        (degree, round(low + (high - low) * (degree - cooler) / (warmer - cooler), 4))
        for (low, cooler), (high, warmer) in pairwise(zip(scale, ANCHORS, strict=True))
        for degree in range(cooler + 1, warmer + 1)
    ]


def label(degrees: int) -> str:
    return LABELS[max(start for start in LABELS if start <= degrees)]
