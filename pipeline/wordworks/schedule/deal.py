"""Hands out words to days: the best that have been used least, in random order."""

from collections import Counter
from collections.abc import Iterable
from random import Random


def deal(best_first: list[str], used: Iterable[str], count: int, random: Random | None) -> list[str]:
    """No word comes again until the pool is used up. With no `random`, they come in their order."""
    uses = Counter(used)
    dealt: list[str] = []
    while best_first and len(dealt) < count:
        fewest = min(uses[word] for word in best_first)
        hand = [word for word in best_first if uses[word] == fewest][: count - len(dealt)]
        if random:
            random.shuffle(hand)
        uses.update(hand)
        dealt += hand
    return dealt
