"""Rates every answer as an opener, and plays a game against each. SQL has no quick way to do either."""

from collections import defaultdict
from typing import Any

import numpy as np
from numpy.typing import NDArray

Colourings = NDArray[np.uint16 | np.uint32]
Solution = tuple[str, int, int, float, int, int, float]
"""Word, rank as an opener, groups, expected answers left, guesses needed and answers left after the best opener,
and the mean of the guesses needed after each of several openers."""

GUESSES_AT_ONCE = 256
OPENERS_TRIED = 10
FEW_ANSWERS = 32


def colourings(guesses: list[str], answers: list[str]) -> Colourings:
    """A guess × answer table. Each colouring is a number in base 3, the first letter's digit highest."""
    letters = _letters(guesses + answers)
    guessed, hidden = letters[: len(guesses)], letters[len(guesses) :]
    counts = (hidden == np.arange(letters.max() + 1)[:, None, None]).sum(axis=2, dtype=np.int8)
    # Column by column in memory, as the letters are compared a slot at a time.
    return np.vstack([_colour(rows, np.asfortranarray(hidden), counts) for rows in _in_batches(guessed)])


def _in_batches(rows: NDArray[Any]) -> list[NDArray[Any]]:
    return [rows[at : at + GUESSES_AT_ONCE] for at in range(0, len(rows), GUESSES_AT_ONCE)]


def _letters(words: list[str]) -> NDArray[np.uint16]:
    """A row for each word, with each letter as its index among the letters that the words use."""
    codes = np.frombuffer("".join(words).encode("utf-32-le"), np.uint32)
    return np.unique(codes, return_inverse=True)[1].astype(np.uint16).reshape(len(words), -1)


def _colour(guessed: NDArray[np.uint16], hidden: NDArray[np.uint16], counts: NDArray[np.int8]) -> Colourings:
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
        table += (correct[slot] | (spare > 0)).view(np.uint8) + correct[slot]
    return table


def _group_starts(table: Colourings) -> NDArray[np.bool_]:
    """Where a new colouring begins in each row, once it is sorted."""
    ordered, starts = np.sort(table, axis=1), np.ones(table.shape, np.bool_)
    np.not_equal(ordered[:, 1:], ordered[:, :-1], out=starts[:, 1:])
    return starts


def _group_counts(by_answer: Colourings) -> NDArray[np.int64]:
    """For each guess, which is a column here. With few answers, comparing them all is quicker than sorting."""
    counts: NDArray[np.int64]
    if len(by_answer) > FEW_ANSWERS:
        counts = _group_starts(by_answer.T.copy()).sum(axis=1)
    else:
        counts = np.ones(by_answer.shape[1], np.int64)
        for row in range(1, len(by_answer)):
            counts += (by_answer[:row] != by_answer[row]).all(axis=0)
    return counts


def solve(answers: list[str]) -> list[Solution]:
    """The answers share a length."""
    table = colourings(answers, answers)
    groups, squares = np.hstack([_spread(rows) for rows in _in_batches(table)])
    expected = squares / len(answers)
    order = np.lexsort((expected, -groups))
    by_answer = table.T.copy()
    games = np.array([_guesses_needed(by_answer, opener) for opener in order[:OPENERS_TRIED]])
    _, group, sizes = np.unique(table[order[0]], return_inverse=True, return_counts=True)
    columns = (np.argsort(order) + 1, groups, expected, games[0], sizes[group], games.mean(axis=0))
    return list(zip(answers, *(column.tolist() for column in columns), strict=True))


def _spread(table: Colourings) -> NDArray[np.int64]:
    """Two rows: how many groups each guess makes, and the sum of their squared sizes."""
    starts = _group_starts(table)
    groups, sizes = starts.sum(axis=1), np.diff(np.flatnonzero(starts), append=starts.size)
    return np.array([groups, np.add.reduceat(sizes**2, np.cumsum(groups) - groups)])


def _guesses_needed(by_answer: Colourings, opener: int) -> list[int]:
    """For each answer, by a player who always guesses the answer that makes the most groups."""
    guesses = [0] * len(by_answer)

    def play(guess: int, left: list[int], turn: int) -> None:
        groups = defaultdict(list)
        for answer, colouring in zip(left, by_answer[left, guess].tolist(), strict=True):
            groups[colouring].append(answer)
        for group in groups.values():
            if group == [guess]:
                guesses[guess] = turn
            elif len(group) <= 2:
                for wait, answer in enumerate(group, start=1):
                    guesses[answer] = turn + wait
            else:
                play(_best_guess(by_answer, group), group, turn + 1)

    play(opener, list(range(len(by_answer))), 1)
    return guesses


def _best_guess(by_answer: Colourings, left: list[int]) -> int:
    rows = by_answer[left]
    # A possible answer that tells all the others apart cannot be bettered.
    for answer, own in zip(left, rows[:, left].T.tolist(), strict=True):
        if len(set(own)) == len(left):
            return answer
    # Between equals, a guess that could win is better.
    merit = 2 * _group_counts(rows)
    merit[left] += 1
    return int(merit.argmax())
