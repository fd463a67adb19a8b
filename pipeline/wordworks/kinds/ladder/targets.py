"""Ranks a language's words as targets, by how many fair starts each has."""

from collections.abc import Sequence
from functools import reduce
from itertools import accumulate
from operator import or_
from typing import NamedTuple

from wordworks.warehouse import Scope


class Candidate(NamedTuple):
    word: str
    spelling: str
    fair_starts: int
    starts: int


def rank_targets(language: Scope, length: int, distances: range) -> list[Candidate]:
    """The best first. The counts are those of the table ladder_starts, but for paths through a gateway."""
    words = language.records("from lexicon where n_letters = ? order by zipf desc, word", length)
    neighbours = _neighbours([row["word"] for row in words])
    # One search from every well-known word at once: each has a bit, and a word holds the bits that have reached it.
    known = [row["recognisable"] and row["offerable"] for row in words]
    seen = [is_known << bit for is_known, bit in zip(known, accumulate(known), strict=True)]
    latest, fairly, starts, fair_starts = seen, seen, [0] * len(words), [0] * len(words)
    for distance in range(1, distances.stop):
        latest = [bits & ~old for bits, old in zip(_spread(latest, neighbours), seen, strict=True)]
        fairly = [
            bits & new if is_known else 0
            for bits, new, is_known in zip(_spread(fairly, neighbours), latest, known, strict=True)
        ]
        seen = list(map(or_, seen, latest))
        if distance in distances:
            starts = [count + bits.bit_count() for count, bits in zip(starts, latest, strict=True)]
            fair_starts = [count + bits.bit_count() for count, bits in zip(fair_starts, fairly, strict=True)]
    candidates = (
        Candidate(row["word"], row["spelling"], fair, count)
        for row, fair, count in zip(words, fair_starts, starts, strict=True)
        if fair and row["exclusion"] is None
    )
    return sorted(candidates, key=lambda candidate: -candidate.fair_starts)


def _neighbours(words: Sequence[str]) -> list[list[int]]:
    def wildcards(word: str) -> list[str]:
        return [f"{word[:at]}_{word[at + 1 :]}" for at in range(len(word))]

    groups: dict[str, list[int]] = {}
    for index, word in enumerate(words):
        for wildcard in wildcards(word):
            groups.setdefault(wildcard, []).append(index)
    return [
        [other for wildcard in wildcards(word) for other in groups[wildcard] if other != index]
        for index, word in enumerate(words)
    ]


def _spread(bits: list[int], neighbours: list[list[int]]) -> list[int]:
    return [reduce(or_, (bits[other] for other in others), 0) for others in neighbours]
