"""Rates every answer as an opener, and plays a game against each. SQL has no quick way to do either."""

import numpy as np
from numpy.typing import NDArray

Colourings = NDArray[np.uint16 | np.uint32]
Solution = tuple[str, int, int, float, int, int, float]
"""Word, rank as an opener, groups, expected answers left, guesses needed and answers left after the best opener,
and the mean of the guesses needed after each of several openers."""

GUESSES_AT_ONCE = 256
OPENERS_TRIED = 10


def colourings(guesses: list[str], answers: list[str]) -> Colourings:
    """A guess × answer table. Each colouring is a number in base 3, the first letter's digit highest."""
    letters = _letters(guesses + answers)
    guessed, hidden = letters[: len(guesses)], letters[len(guesses) :]
    counts = (hidden == np.arange(letters.max() + 1)[:, None, None]).sum(axis=2, dtype=np.int8)
    starts = range(0, len(guesses), GUESSES_AT_ONCE)
    return np.vstack([_colour(guessed[at : at + GUESSES_AT_ONCE], hidden, counts) for at in starts])


def _letters(words: list[str]) -> NDArray[np.uint8]:
    """A row for each word, with each letter as its index among the letters that the words use."""
    codes = np.frombuffer("".join(words).encode("utf-32-le"), np.uint32)
    return np.unique(codes, return_inverse=True)[1].astype(np.uint8).reshape(len(words), -1)


def _colour(guessed: NDArray[np.uint8], hidden: NDArray[np.uint8], counts: NDArray[np.int8]) -> Colourings:
    slots = range(guessed.shape[1])
    correct = [guessed[:, slot, None] == hidden[:, slot] for slot in slots]
    table = np.zeros(correct[0].shape, np.uint16 if 3 ** len(slots) < 2**16 else np.uint32)
    for slot in slots:
        # Earlier copies of the letter claim one each, and later copies do if they are in place.
        spare = counts[guessed[:, slot]]
        for other in slots:
            if other != slot and (same := np.flatnonzero(guessed[:, other] == guessed[:, slot])).size:
                spare[same] -= correct[other][same] if other > slot else 1
        table *= 3
        table += np.where(correct[slot], np.uint16(2), spare > 0)
    return table


def _group_counts(table: Colourings) -> NDArray[np.int64]:
    counts: NDArray[np.int64] = 1 + np.count_nonzero(np.diff(np.sort(table, axis=1), axis=1), axis=1)
    return counts


def solve(answers: list[str]) -> list[Solution]:
    """The answers share a length."""
    table = colourings(answers, answers)
    groups = _group_counts(table)
    expected = np.array([np.square(np.unique(row, return_counts=True)[1]).sum() for row in table]) / len(
        answers
    )
    order = np.lexsort((expected, -groups))
    games = [_guesses_needed(table, opener) for opener in order[:OPENERS_TRIED]]
    _, group, sizes = np.unique(table[order[0]], return_inverse=True, return_counts=True)
    columns = (np.argsort(order) + 1, groups, expected, games[0], sizes[group], np.mean(games, axis=0))
    return list(zip(answers, *(column.tolist() for column in columns), strict=True))


def _guesses_needed(table: Colourings, opener: int) -> NDArray[np.int64]:
    """For each answer, by a player who always guesses the answer that makes the most groups."""
    guesses = np.zeros(len(table), np.int64)

    def play(guess: int, left: NDArray[np.int64], turn: int) -> None:
        _, group_of, sizes = np.unique(table[guess, left], return_inverse=True, return_counts=True)
        alone = left[sizes[group_of] == 1]
        guesses[alone] = turn + (alone != guess)
        for number in np.flatnonzero(sizes > 1):
            group = left[group_of == number]
            own = _group_counts(table[np.ix_(group, group)])
            # A possible answer that tells all the others apart cannot be bettered.
            if own.max() == len(group):
                guesses[group] = turn + 2
                guesses[group[own.argmax()]] -= 1
                continue
            # Between equals, a guess that could win is better.
            merit = 2 * _group_counts(table[:, group])
            merit[group] += 1
            play(int(merit.argmax()), group, turn + 1)

    play(opener, np.arange(len(table)), 1)
    return guesses
