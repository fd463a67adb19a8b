"""Wordle's rules. A move is a guess or GIVE_UP. The browser's twin is kinds/wordle/rules.ts."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum

GIVE_UP = "-quit"
DIFFICULTIES = ("normal", "hard", "strict")
USUAL_LIMIT = 6

LENGTHS = range(2, 16)
USUAL_LENGTH = 5
LETTER = "[a-z\xa0-\ud7ff\ue000-\uffff]"
"""Of any alphabet, as in core/rules.ts. Whether a guess is a word is for the dictionary to say."""


class Clue(IntEnum):
    """Weakest first."""

    ABSENT = 1
    PRESENT = 2
    CORRECT = 3


@dataclass(frozen=True)
class Remark:
    """The key of one of the kind's texts, and the values for its placeholders."""

    key: str
    values: dict[str, str | int] = field(default_factory=dict)


class Refusal(Remark):
    """Why a move was not made."""


@dataclass(frozen=True)
class Game:
    answer: str
    limit: int = USUAL_LIMIT
    difficulty: str = "normal"
    guesses: tuple[str, ...] = ()
    gave_up: bool = False

    @property
    def won(self) -> bool:
        return self.answer in self.guesses

    @property
    def guesses_left(self) -> int:
        return self.limit - len(self.guesses)

    @property
    def over(self) -> bool:
        return self.won or self.gave_up or self.guesses_left <= 0

    @property
    def moves(self) -> tuple[str, ...]:
        return (*self.guesses, GIVE_UP) if self.gave_up else self.guesses


def judge(guess: str, answer: str) -> tuple[Clue, ...]:
    """Each letter of the answer is claimed once: by a letter in its place first, then from the left."""
    pairs = list(zip(guess, answer, strict=True))
    unclaimed = [hidden for letter, hidden in pairs if letter != hidden]
    clues = []
    for letter, hidden in pairs:
        if letter == hidden:
            clues.append(Clue.CORRECT)
        elif letter in unclaimed:
            unclaimed.remove(letter)
            clues.append(Clue.PRESENT)
        else:
            clues.append(Clue.ABSENT)
    return tuple(clues)


def known_letters(game: Game) -> dict[str, Clue]:
    """The strongest clue that each letter has had."""
    known: dict[str, Clue] = {}
    for guess in game.guesses:
        for letter, clue in zip(guess, judge(guess, game.answer), strict=True):
            known[letter] = max(clue, known.get(letter, clue))
    return known


def step(game: Game, move: str) -> Game | Refusal:
    """Needs no word list, so that a saved game can be replayed after the dictionary has changed."""
    if game.over:
        return Refusal("over")
    if move == GIVE_UP:
        return replace(game, gave_up=True)
    refusal = _misshapen(game, move) or _objection(game, move)
    return refusal or replace(game, guesses=(*game.guesses, move))


def submit(game: Game, guess: str, dictionary: Container[str]) -> Game | Refusal:
    """A guess as a player makes it. The answer is accepted even if the dictionary has lost it."""
    if refusal := _misshapen(game, guess):
        return refusal
    if guess not in dictionary and guess != game.answer:
        return Refusal("notAWord", {"word": guess, "count": len(guess)})
    if guess in game.guesses:  # not in `step`, because older saves may hold a repeated guess
        return Refusal("repeated", {"word": guess})
    return step(game, guess)


def replay(game: Game, moves: Iterable[str]) -> Game | None:
    """The game that the moves lead to, or None if they are not a possible game."""
    for move in moves:
        if isinstance(after := step(game, move), Refusal):
            return None
        game = after
    return game


def duplicate_note(guess: str, answer: str) -> Remark | None:
    """Why one copy of a letter came back grey while another did not."""
    for letter, known in _knowledge([guess], answer).items():
        if known.exact and known.at_least:
            return _only_so_many(letter, known.at_least)
    return None


def answers_left(game: Game, answers: Iterable[str]) -> list[int]:
    """How many answers fit the clues: before the first guess, and then after each."""
    fitting = {*answers, game.answer}
    counts = [len(fitting)]
    for guess in game.guesses:
        clues = judge(guess, game.answer)
        fitting = {word for word in fitting if judge(guess, word) == clues}
        counts.append(len(fitting))
    return counts


def least_played(pool: Sequence[str], played: Iterable[str]) -> list[str]:
    """The words that have been drawn least often, so that none repeats until the pool is used up."""
    times = Counter(played)
    fewest = min(times[word] for word in pool)
    return [word for word in pool if times[word] == fewest]


@dataclass
class _Knowledge:
    """What the clues so far say of one letter."""

    at_least: int = 0
    exact: bool = False
    """Set once a copy came back absent."""
    at: set[int] = field(default_factory=set)
    not_at: set[int] = field(default_factory=set)


def _knowledge(guesses: Iterable[str], answer: str) -> dict[str, _Knowledge]:
    """In alphabetical order, which decides the message when a guess breaks several rules."""
    letters: defaultdict[str, _Knowledge] = defaultdict(_Knowledge)
    for guess in guesses:
        judged = list(zip(guess, judge(guess, answer), strict=True))
        found = Counter(letter for letter, clue in judged if clue is not Clue.ABSENT)
        for slot, (letter, clue) in enumerate(judged):
            known = letters[letter]
            known.at_least = max(known.at_least, found[letter])
            known.exact |= clue is Clue.ABSENT
            (known.at if clue is Clue.CORRECT else known.not_at).add(slot)
    return dict(sorted(letters.items()))


def _misshapen(game: Game, guess: str) -> Refusal | None:
    length = len(game.answer)
    return None if re.fullmatch(f"{LETTER}{{{length}}}", guess) else Refusal("wrongLength", {"count": length})


def _objection(game: Game, guess: str) -> Refusal | None:
    if game.difficulty == "normal":
        return None
    letters = _knowledge(game.guesses, game.answer)
    for slot, letter in sorted((slot, letter) for letter, known in letters.items() for slot in known.at):
        if guess[slot] != letter:
            return Refusal("mustBeAt", {"letter": letter, "place": slot + 1})
    for letter, known in letters.items():
        if guess.count(letter) < known.at_least:
            return Refusal("mustContain", {"letter": letter, "count": known.at_least})
    return _contradiction(guess, letters) if game.difficulty == "strict" else None


def _contradiction(guess: str, letters: dict[str, _Knowledge]) -> Refusal | None:
    for letter, known in letters.items():
        misplaced = [slot for slot in known.not_at if guess[slot] == letter]
        if known.at_least and misplaced:
            return Refusal("notAt", {"letter": letter, "place": min(misplaced) + 1})
    for letter, known in letters.items():
        if known.exact and guess.count(letter) > known.at_least:
            return _only_so_many(letter, known.at_least)
    return None


def _only_so_many(letter: str, count: int) -> Refusal:
    return Refusal("onlySoMany", {"letter": letter, "count": count})
