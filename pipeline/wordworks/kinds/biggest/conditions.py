"""Each kind of constraint, as patterns that DuckDB and JavaScript read alike, and as English.

DuckDB has no lookahead, so a round is a list of conditions that must all hold.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from string import ascii_lowercase

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


@dataclass(frozen=True)
class Condition:
    pattern: str
    """Must match the whole word."""
    need: str
    """What a guess that fails it is told."""
    outline: str = "%"
    """A LIKE pattern that every match fits. It is far quicker, so the build tries it first."""


@dataclass(frozen=True)
class Constraint:
    wording: str
    """Completes "a word that ..."."""
    conditions: tuple[Condition, ...]
    required: str = ""
    """Letters that every answer has."""
    ruled_out: str = ""


def spoken_list(items: Iterable[str], conjunction: str = "and") -> str:
    *first, last = items
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def _letters(letters: str, conjunction: str = "and") -> str:
    return spoken_list(letters.upper(), conjunction)


def _count(letter: str, times: int) -> str:
    return f"{NUMBERS[times]} {letter.upper()}{'s' * (times != 1)}"


def starts_with(letters: str) -> Constraint:
    name = letters.upper()
    condition = Condition(f"{letters}.*", f"Must start with {name}", f"{letters}%")
    return Constraint(f"starts with {name}", (condition,), letters)


def ends_with(letters: str) -> Constraint:
    name = letters.upper()
    condition = Condition(f".*{letters}", f"Must end with {name}", f"%{letters}")
    return Constraint(f"ends with {name}", (condition,), letters)


def starts_and_ends_with(letters: str) -> Constraint:
    conditions = starts_with(letters).conditions + ends_with(letters).conditions
    return Constraint(f"starts and ends with {letters.upper()}", conditions, letters)


def contains(letters: str) -> Constraint:
    name = letters.upper()
    condition = Condition(f".*{letters}.*", f"Must contain {name}", f"%{letters}%")
    return Constraint(f"contains {name}", (condition,), letters)


def in_sequence(letters: str) -> Constraint:
    # [^d]*d takes the first D and never backtracks, unlike .*d.
    pattern = "".join(f"[^{letter}]*{letter}" for letter in letters) + ".*"
    condition = Condition(pattern, f"Needs {', then '.join(letters.upper())}", f"%{'%'.join(letters)}%")
    return Constraint(f"has {_letters(letters)} in that order, gaps allowed", (condition,), letters)


def only_uses(letters: str) -> Constraint:
    others = "".join(letter for letter in ascii_lowercase if letter not in letters)
    condition = Condition(f"[{letters}]*", f"Can only use {letters.upper()}")
    return Constraint(
        f"uses only the letters in {letters.upper()} (repeats allowed)", (condition,), ruled_out=others
    )


def avoids(letters: str) -> Constraint:
    condition = Condition(f"[^{letters}]*", f"Cannot use {_letters(letters, 'or')}")
    return Constraint(f"has no {_letters(letters, 'or')}", (condition,), ruled_out=letters)


def has_exactly(counts: dict[str, int]) -> Constraint:
    conditions = tuple(
        Condition(
            f"[^{letter}]*" + f"{letter}[^{letter}]*" * times,
            f"Needs exactly {_count(letter, times)}",
            "%" + f"{letter}%" * times,
        )
        for letter, times in counts.items()
    )
    wording = spoken_list(_count(letter, times) for letter, times in counts.items())
    return Constraint(f"has exactly {wording}", conditions, "".join(counts))


def uses_all(letters: str) -> Constraint:
    conditions = []
    for letter in dict.fromkeys(letters):
        times = letters.count(letter)
        article = "an" if letter in "aefhilmnorsx" else "a"
        need = _count(letter, times) if times > 1 else f"{article} {letter.upper()}"
        conditions.append(Condition(f"[^{letter}]*{letter}" * times + ".*", f"Needs {need}"))
    wording = f"has {_letters(letters)} in any order" if len(letters) > 1 else contains(letters).wording
    return Constraint(wording, tuple(conditions), letters)


def pattern(raw: str) -> Constraint:
    return Constraint(f"matches {raw}", (Condition(raw, "Does not fit the rule yet"),))
