"""Works out what an edit did to a list: which rows are still there, and which were added, removed or respelt."""

from collections.abc import Collection, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import product

from wordworks.reading.own_words import Entry
from wordworks.schedule.record import Recorded

LEAST_LIKENESS = 0.7
MOST_COMPARISONS = 10_000
WORDS_NAMED = 20
Pairs = dict[int, int]
"""For each old row that is still there, its place among the new ones."""


def same_rows(old: Sequence[Recorded], new: Sequence[Entry], played: Collection[int]) -> Pairs:
    """Both are in the list's order. A played word that is listed again gets no pair, so it is played again."""
    before, after = [each.listed_as.lower() for each in old], [each.spelling.lower() for each in new]
    changes = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    pairs = {i + n: j + n for tag, i, end, j, _ in changes if tag == "equal" for n in range(end - i)}
    free: dict[str, list[int]] = {}
    for j in sorted(set(range(len(new))) - set(pairs.values())):
        free.setdefault(after[j], []).append(j)
    moved = {i: free[word].pop(0) for i, word in enumerate(before) if i not in pairs and free.get(word)}
    pairs |= moved
    unchanged = set(pairs)
    taken = set(pairs.values())
    for tag, start, end, new_start, new_end in changes:
        if tag == "replace" and (end - start) * (new_end - new_start) <= MOST_COMPARISONS:
            for i, j in product(range(start, end), range(new_start, new_end)):
                if i not in pairs and j not in taken and _is_respelling(old[i], new[j]):
                    pairs[i] = j
                    taken.add(j)

    def is_listed_again(i: int, j: int) -> bool:
        if len(taken) == len(new) or pairs.get(i - 1) == j - 1 or pairs.get(i + 1) == j + 1:
            return False
        if i in moved and any(near not in pairs for near in (i - 1, i + 1) if 0 <= near < len(old)):
            return True
        is_among_new_rows = j - 1 not in taken if j else len(unchanged) == 1 and i != max(played)
        return 2 * len(pairs) < len(old) and (is_among_new_rows or i not in unchanged)

    return {i: j for i, j in pairs.items() if i not in played or not is_listed_again(i, j)}


def _is_respelling(old: Recorded, new: Entry) -> bool:
    before, after = old.listed_as.lower(), new.spelling.lower()
    has_same_meaning = any(
        was and was == now for was, now in ((old.clue, new.clue), (old.definition, new.definition))
    )
    likeness = SequenceMatcher(None, before, after).ratio()
    is_alike = (
        likeness >= 0.5
        if has_same_meaning
        else likeness >= LEAST_LIKENESS and abs(len(before) - len(after)) < 2
    )
    return is_alike or old.puzzle == (new.word,) or sorted(before) == sorted(after)


def describe_edits(
    old: Sequence[Recorded], new: Sequence[Entry], pairs: Pairs, played: Collection[int]
) -> Iterator[str]:
    """In a maintainer's terms."""
    kept, gone = set(pairs.values()), [i for i in range(len(old)) if i not in pairs]
    respelt = {
        i: f"{old[i].listed_as} → {new[j].spelling}"
        for i, j in pairs.items()
        if old[i].listed_as != new[j].spelling
    }
    retold = [i for i, j in pairs.items() if (old[i].clue, old[i].message) != (new[j].clue, new[j].message)]
    edits = {
        "added": [entry.spelling for j, entry in enumerate(new) if j not in kept],
        "removed": [old[i].listed_as for i in gone if i not in played],
        "removed, but they keep the days that they have had": [old[i].listed_as for i in gone if i in played],
        "respelt": [change for i, change in respelt.items() if i not in played],
        "respelt, but they keep the letters that they had on their days": [
            respelt[i] for i in respelt if i in played
        ],
        "new clue or message": [old[i].listed_as for i in retold if i not in played],
        "already played, so they keep their first clue and message": [
            old[i].listed_as for i in retold if i in played
        ],
    }
    for edit, words in edits.items():
        if words:
            more = f" and {len(words) - WORDS_NAMED:,} more" if len(words) > WORDS_NAMED else ""
            yield f"{edit}: {', '.join(words[:WORDS_NAMED])}{more}"
