"""From a cosine to the temperature and label that a player sees. The site is given these very numbers."""

from bisect import bisect_right
from itertools import pairwise

ANCHORS = ((-0.10, 0), (0.0, 5), (0.10, 15), (0.20, 32), (0.30, 50), (0.45, 70), (0.65, 87), (0.95, 99))
"""Cosine and temperature, with straight lines between. Unrelated words have a cosine near 0."""

FOUND = 100
"""The answer's own temperature. No other word reaches it."""

LABELS = {0: "Freezing", 12: "Cold", 25: "Cool", 40: "Warm", 55: "Hot", 75: "Burning", FOUND: "Found"}
"""Each label, by the temperature at which it starts."""

THRESHOLDS = [
    round(low + (high - low) * (degree - cooler) / (warmer - cooler), 4)
    for (low, cooler), (high, warmer) in pairwise(ANCHORS)
    for degree in range(cooler + 1, warmer + 1)
]
"""The least cosine for each temperature from 1 to 99."""


def temperature(cosine: float) -> int:
    return bisect_right(THRESHOLDS, cosine)


def label(degrees: int) -> str:
    return LABELS[max(start for start in LABELS if start <= degrees)]
