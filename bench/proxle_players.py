"""Simulated players of Proxle."""

import json
from collections import Counter
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import duckdb
import numpy as np

from bench.rows import Row, noted
from wordworks.kinds.proxle.algebra import Matrix, cosines
from wordworks.support.locations import TEMPLATE

SLOTS, GUESS_LIMIT = 5, 8
GAMES = 300
OPENINGS = 300
"""A player starts with one of this many of the commonest words."""
MISJUDGEMENT = 0.1
"""The standard deviation of a player's error in any cosine. Unrelated words spread about as much."""
STONES = json.loads((TEMPLATE / "kinds/proxle/stones.json").read_bytes())


class Puzzles:
    """The common words, commonest first, and the stepping stones that the game would show."""

    def __init__(self, database: duckdb.DuckDBPyConnection, build: Path) -> None:
        rows = database.execute(
            """from proxle_vectors semi join proxle_common_words using (word) join words using (word)
            select word, vector order by zipf desc, word"""
        ).fetchall()
        self.words: list[str] = [word for word, _ in rows]
        self.index = {word: at for at, word in enumerate(self.words)}
        codes = np.array([vector for _, vector in rows], np.int8)
        self._cosines, self._database = cosines(codes, codes), database
        self._relatives = json.loads(next(build.glob("site/assets/meaning.*")).read_bytes())["relatives"]
        self.answers = [
            word for (word,) in database.execute("from proxle_answers select word order by 1").fetchall()
        ]

    def cosines(self, word: str) -> Matrix:
        return np.asarray(self._cosines[self.index[word]])

    def neighbours(self, answer: str) -> list[str]:
        order = np.lexsort((np.array(self.words), -self.cosines(answer)))
        return [self.words[at] for at in order if self.words[at] != answer]

    def stones(self, answer: str, guess: str, beyond: int) -> list[str]:
        """As hints.ts chooses them, which a browser test confirms. They are nearer than the rank `beyond`."""
        band = self.neighbours(answer)[int(beyond / STONES["stride"]) : beyond - 1]
        [(unlike,)] = self._database.execute(
            """select list_filter($1::text[], lambda word: not (
                contains(word, $2) or contains($2, word) or word[:3] = $2[:3] or levenshtein(word, $2) = 1
            ))""",
            [[word for word in band if word not in self._relatives.get(answer, "").split()], answer],
        ).fetchall()
        return sorted(unlike, key=lambda word: -self.cosines(guess)[self.index[word]])[: STONES["count"]]


@dataclass(frozen=True)
class Player:
    """Knows the common words, but not which are answers, and judges meaning with an error."""

    name: str
    colours: bool = False
    """Plays only words that fit every colour so far. Otherwise it wins by naming the word, in any place."""
    temperature: bool = False
    stones: bool = False

    def guesses_to_win(self, puzzles: Puzzles, answer: str, random: np.random.Generator) -> int | None:
        def judged(word: str) -> Matrix:
            return puzzles.cosines(word) + random.normal(0, MISJUDGEMENT, len(puzzles.words))

        hidden = _placements(answer)[random.integers(SLOTS - len(answer) + 1)]
        options = [row for word in puzzles.words for row in _placements(word)]
        # Of two words that fit equally well, the commoner comes to mind.
        doubt = np.linspace(0, MISJUDGEMENT**2, len(puzzles.words))
        row = options[random.integers(OPENINGS)]
        ranked, ranks, beyond = puzzles.neighbours(answer), list[int](), STONES["farthest"]
        for turn in range(GUESS_LIMIT):
            guess = row.strip()
            if row == hidden or (guess == answer and not self.colours):
                return turn + 1
            if self.temperature:
                doubt += (judged(guess) - puzzles.cosines(guess)[puzzles.index[answer]]) ** 2
            rank = ranked.index(guess) + 1 if guess != answer else 0
            if self.stones and ranks and 0 < rank < min(ranks):
                beyond = min(beyond, rank)
                # It knows how near a stone must be at least.
                least = puzzles.cosines(answer)[puzzles.index[ranked[beyond - 1]]]
                for word in puzzles.stones(answer, guess, beyond):
                    doubt += np.minimum(judged(word) - least, 0) ** 2
                    doubt[puzzles.index[word]] = np.inf
                    beyond = min(beyond, ranked.index(word) + 1)
            ranks.append(rank)
            if self.colours:
                reply = _colours(row, hidden)
                options = [other for other in options if other != row and _colours(row, other) == reply]
            else:
                doubt[puzzles.index[guess]] = np.inf
            row = min(options, key=lambda other: doubt[puzzles.index[other.strip()]])
        return None


def _placements(word: str) -> list[str]:
    return [(" " * slot + word).ljust(SLOTS) for slot in range(SLOTS - len(word) + 1)]


@cache
def _colours(guess: str, answer: str) -> str:
    unclaimed = Counter(hidden for letter, hidden in zip(guess, answer, strict=True) if letter != hidden)
    reply = ""
    for letter, hidden in zip(guess, answer, strict=True):
        reply += " " if letter == " " else "G" if letter == hidden else "Y" if unclaimed[letter] > 0 else "-"
        unclaimed[letter] -= letter != hidden
    return reply


EVERY_CLUE = Player("every clue", colours=True, temperature=True, stones=True)
OTHERS = (
    Player("temperature alone", temperature=True),
    Player("temperature and stepping stones", temperature=True, stones=True),
    Player("colours alone", colours=True),
    Player("colours and temperature", colours=True, temperature=True),
)


def play(puzzles: Puzzles) -> list[Row]:
    answers = np.random.default_rng(0).permutation(puzzles.answers)[:GAMES].tolist()
    rows: list[Row] = []
    for player in (*OTHERS, EVERY_CLUE):
        random = np.random.default_rng(1)
        wins = [count for answer in answers if (count := player.guesses_to_win(puzzles, answer, random))]
        won, mean, early = (
            len(wins) / len(answers),
            np.mean(wins),
            sum(count <= 2 for count in wins) / len(answers),
        )
        what = f"Proxle: simulated play, {player.name}"
        measured = f"wins {won:.0%}, in {mean:.2f} guesses; {early:.0%} by the second"
        met = bool(won >= 0.95 and 4 <= mean <= 5 and early <= 0.1)
        target = "wins ≥ 95%, in 4 to 5; ≤ 10% by the second"
        rows.append((what, measured, target, met) if player is EVERY_CLUE else noted(what, measured))
    return rows
