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
LOOKED_AT = 50
"""Far more candidates for similar words than can be lookalikes."""
SIMILAR = json.loads((TEMPLATE / "kinds/proxle/similar.json").read_bytes())


class Puzzles:
    """The common words, commonest first, and the similar words that the game would show."""

    def __init__(self, database: duckdb.DuckDBPyConnection, build: Path) -> None:
        rows = database.execute(
            """from proxle_vectors semi join proxle_common_words using (word) join lexicon using (word)
            select word, vector where language = (from games select language where kind = 'proxle')
            order by zipf desc, word"""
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

    def similar(self, answer: str, guess: str, seen: set[str]) -> list[str]:
        """As hints.ts chooses them, which a browser test confirms."""
        ranked, likeness = self.neighbours(answer), self.cosines(guess)
        at = ranked.index(guess)
        nearer = sorted(
            ranked[int((at + 1) / SIMILAR["stride"]) : at], key=lambda word: -likeness[self.index[word]]
        )
        unfit = {guess, *seen, *self._relatives.get(answer, "").split()}
        [(unlike,)] = self._database.execute(
            """select list_filter($1::text[], lambda word: not (
                contains(word, $2) or contains($2, word) or word[:3] = $2[:3] or levenshtein(word, $2) = 1
            ))""",
            [[word for word in nearer + ranked[at:] if word not in unfit][:LOOKED_AT], answer],
        ).fetchall()
        return sorted(unlike[: SIMILAR["count"]], key=ranked.index)


@dataclass(frozen=True)
class Player:
    """Knows the common words, but not which are answers, and judges meaning with an error."""

    name: str
    colours: bool = False
    """Plays only words that fit every colour so far. Otherwise it wins by naming the word, in any place."""
    temperature: bool = False
    similar: bool = False

    def guesses_to_win(self, puzzles: Puzzles, answer: str, random: np.random.Generator) -> int | None:
        def judged(word: str) -> Matrix:
            return puzzles.cosines(word) + random.normal(0, MISJUDGEMENT, len(puzzles.words))

        hidden = _placements(answer)[random.integers(SLOTS - len(answer) + 1)]
        options = [row for word in puzzles.words for row in _placements(word)]
        # Of two words that fit equally well, the commoner comes to mind.
        doubt = np.linspace(0, MISJUDGEMENT**2, len(puzzles.words))
        row = options[random.integers(OPENINGS)]
        seen: set[str] = set()
        for turn in range(GUESS_LIMIT):
            guess = row.strip()
            if row == hidden or (guess == answer and not self.colours):
                return turn + 1
            similar = puzzles.similar(answer, guess, seen) if self.similar and guess != answer else []
            for word in [guess, *similar] if self.temperature else []:
                doubt += (judged(word) - puzzles.cosines(word)[puzzles.index[answer]]) ** 2
            doubt[[puzzles.index[word] for word in similar]] = np.inf
            seen |= {guess, *similar}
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


EVERY_CLUE = Player("every clue", colours=True, temperature=True, similar=True)
OTHERS = (
    Player("temperature alone", temperature=True),
    Player("temperature and similar words", temperature=True, similar=True),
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
