"""Measures Proxle on a finished build: its vectors, their size, and how simulated players get on."""

import gzip
import json
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import duckdb
import numpy as np

from wordworks.kinds.proxle.algebra import Matrix, unit
from wordworks.support.locations import TEMPLATE

Row = tuple[str, str, str, bool | None]

SPEARMAN_FLOORS = {"simlex": ("SimLex-999", 0.64), "men": ("MEN", 0.79), "simverb": ("SimVerb-3500", 0.55)}
MAX_KILOBYTES = 600
MAX_LOOKALIKES = 0.05
MIN_ANSWERS = 1200

SLOTS, GUESS_LIMIT, SHOWN = 5, 8, 3
GAMES = 300
OPENINGS = 300
"""A player starts with one of this many of the commonest words."""
MISJUDGEMENT = 0.1
"""The standard deviation of a player's error in any cosine. Unrelated words spread about as much."""
HINT_COSINE = 0.3
"""A player takes a similar word to mean that the answer is at least this close to it."""


def measure(build: Path, reference: Path | None) -> list[Row]:
    with duckdb.connect(build / "words.duckdb", read_only=True) as database:
        if not database.execute("from duckdb_tables() where table_name = 'proxle_vectors'").fetchall():
            return [("Proxle", "not in this build", "built", False)]
        return [
            *_agreement(database, reference),
            _size(build),
            *_answers(database),
            *_play(Puzzles(database)),
        ]


def _agreement(database: duckdb.DuckDBPyConnection, reference: Path | None) -> list[Row]:
    rows: list[Row] = []
    for name, (title, floor) in SPEARMAN_FLOORS.items():
        what, target = f"Proxle: Spearman on {title}", f"≥ {floor}"
        path = reference / "similarity" / f"{name}.tsv" if reference else None
        if path is None or not path.is_file():
            rows.append((what, "not measured: no reference data", target, None))
            continue
        [(spearman, scored, pairs)] = database.execute(
            """with pairs as (
                from read_csv(?, delim = '\t', header = false, names = ['a', 'b', 'score'])
                select score, similarity(a, b) as cosine
                where length(a) between 3 and 5 and length(b) between 3 and 5
            ), ranks as (
                from pairs select
                    rank() over (order by score) + count(*) over (partition by score) / 2 as by_people,
                    rank() over (order by cosine) + count(*) over (partition by cosine) / 2 as by_cosine
                where cosine is not null
            )
            from ranks select corr(by_people, by_cosine), count(*), (from pairs select count(*))""",
            [str(path)],
        ).fetchall()
        rows.append(
            (what, f"{spearman:.3f} on {scored:,} of {pairs:,} short pairs", target, spearman >= floor)
        )
    return rows


def _size(build: Path) -> Row:
    files = [path for name in ("meaning", "proxle-days") for path in build.glob(f"site/assets/{name}.*.json")]
    kilobytes = sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) / 1000
    return (
        "Proxle: own data, gzipped",
        f"{kilobytes:.0f} KB",
        f"≤ {MAX_KILOBYTES} KB",
        kilobytes <= MAX_KILOBYTES,
    )


def _answers(database: duckdb.DuckDBPyConnection) -> list[Row]:
    [(answers, share)] = database.execute(
        "from proxle_neighbours select count(distinct word), avg(lookalike::integer) where rank <= 10"
    ).fetchall()
    return [
        ("Proxle: answers", f"{answers:,}", f"≥ {MIN_ANSWERS:,}", answers >= MIN_ANSWERS),
        (
            "Proxle: lookalikes in the top ten",
            f"{share:.1%}",
            f"< {MAX_LOOKALIKES:.0%}",
            share < MAX_LOOKALIKES,
        ),
    ]


class Puzzles:
    """The common words, commonest first, and the similar words that the game would show."""

    def __init__(self, database: duckdb.DuckDBPyConnection) -> None:
        rows = database.execute(
            """from proxle_vectors semi join proxle_common_words using (word) join words using (word)
            select word, vector order by zipf desc, word"""
        ).fetchall()
        self.words: list[str] = [word for word, _ in rows]
        self.index = {word: at for at, word in enumerate(self.words)}
        self._vectors = unit(np.array([vector for _, vector in rows]))
        self._bands = json.loads((TEMPLATE / "kinds/proxle/bands.json").read_text(encoding="utf-8"))
        self._showable: dict[str, list[tuple[int, str]]] = dict(
            database.execute(
                """from proxle_neighbours select word, list((rank, neighbour) order by rank, neighbour)
                where not lookalike and not relative group by word order by word"""
            ).fetchall()
        )
        self.answers = list(self._showable)

    def cosines(self, word: str) -> Matrix:
        return np.asarray(self._vectors @ self._vectors[self.index[word]])

    def similar_words(self, answer: str, guess: str, turn: int, seen: set[str]) -> list[str]:
        """As hints.ts chooses them, which a browser test confirms. `turn` counts from 0."""
        band = self._bands[min(turn, len(self._bands) - 1)]
        fresh = (word for rank, word in self._showable[answer] if rank >= band["from"] and word not in seen)
        candidates, cosines = [word for word in fresh if word != guess][: band["words"]], self.cosines(guess)
        return sorted(candidates, key=lambda word: -cosines[self.index[word]])[:SHOWN]


@dataclass(frozen=True)
class Player:
    """Knows the common words, but not which are answers, and judges meaning with an error."""

    name: str
    colours: bool = False
    """Plays only words that fit every colour so far. Otherwise it wins by naming the word, in any place."""
    temperature: bool = False
    similar_words: bool = False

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
            if self.temperature:
                doubt += (judged(guess) - puzzles.cosines(guess)[puzzles.index[answer]]) ** 2
            if self.similar_words and guess != answer:
                for word in puzzles.similar_words(answer, guess, turn, seen):
                    doubt += np.minimum(judged(word) - HINT_COSINE, 0) ** 2
                    doubt[puzzles.index[word]] = np.inf
                    seen.add(word)
            seen.add(guess)
            if self.colours:
                reply = _colours(row, hidden)
                options = [other for other in options if other != row and _colours(row, other) == reply]
            else:
                doubt[puzzles.index[guess]] = np.inf
            row = min(options, key=lambda other: doubt[puzzles.index[other.strip()]])
        return None


def _placements(word: str) -> list[str]:
    return [(" " * slot + word).ljust(SLOTS) for slot in range(SLOTS - len(word) + 1)]


def _colours(guess: str, answer: str) -> str:
    unclaimed = Counter(hidden for letter, hidden in zip(guess, answer, strict=True) if letter != hidden)
    reply = ""
    for letter, hidden in zip(guess, answer, strict=True):
        reply += " " if letter == " " else "G" if letter == hidden else "Y" if unclaimed[letter] > 0 else "-"
        unclaimed[letter] -= letter != hidden
    return reply


PLAYERS = (
    Player("temperature alone", temperature=True),
    Player("temperature and similar words", temperature=True, similar_words=True),
    Player("colours alone", colours=True),
    Player("every clue", colours=True, temperature=True, similar_words=True),
)
MAX_GIVEN_AWAY = 0.2
"""The share of games that the first guess's clues may settle."""


def _play(puzzles: Puzzles) -> list[Row]:
    answers = np.random.default_rng(0).permutation(puzzles.answers)[:GAMES].tolist()
    rows: list[Row] = []
    for player in PLAYERS:
        random = np.random.default_rng(1)
        wins = [count for answer in answers if (count := player.guesses_to_win(puzzles, answer, random))]
        won, early = len(wins) / len(answers), sum(count <= 2 for count in wins) / len(answers)
        measured = f"wins {won:.0%}, in {np.mean(wins):.1f} guesses; {early:.0%} by the second"
        target, met = "", None
        if player.similar_words and not player.colours:
            target = f"wins ≥ 80%; ≤ {MAX_GIVEN_AWAY:.0%} by the second"
            met = won >= 0.8 and early <= MAX_GIVEN_AWAY
        rows.append((f"Proxle: simulated play, {player.name}", measured, target, met))
    return rows
