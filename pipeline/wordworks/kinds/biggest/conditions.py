"""Each kind of constraint, as patterns that DuckDB and JavaScript read alike, and as sentences from the texts.

DuckDB has no lookahead, so a round is a list of conditions that must all hold.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from wordworks.languages.alphabet import Alphabet
from wordworks.support.messages import Texts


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


class Constraints:
    """Has a method for each key of a round."""

    def __init__(self, alphabet: Alphabet, texts: Mapping[str, Any]) -> None:
        self.alphabet = alphabet
        self._texts = Texts(texts["script"] | texts["rules"])

    def together(self, parts: list[Constraint]) -> str:
        # "has A, B and C and ends with D" needs a comma to be read rightly.
        join = "joinRulesAfterList" if "," in parts[0].wording else "joinRules"
        return self._listed((part.wording for part in parts), join)

    def prompt(self, rule: str) -> str:
        return self._texts.say("prompt", rule=rule)

    def starts_with(self, letters: str) -> Constraint:
        condition = Condition(f"{letters}.*", self._say("mustStart", letters), f"{letters}%")
        return Constraint(self._say("startsWith", letters), (condition,), letters)

    def ends_with(self, letters: str) -> Constraint:
        ending = self.alphabet.shown(letters)  # with any final form
        condition = Condition(f".*{letters}", self._texts.say("mustEnd", letters=ending), f"%{letters}")
        return Constraint(self._texts.say("endsWith", letters=ending), (condition,), letters)

    def starts_and_ends_with(self, letters: str) -> Constraint:
        conditions = self.starts_with(letters).conditions + self.ends_with(letters).conditions
        return Constraint(self._say("startsAndEndsWith", letters), conditions, letters)

    def contains(self, letters: str) -> Constraint:
        condition = Condition(f".*{letters}.*", self._say("mustContain", letters), f"%{letters}%")
        return Constraint(self._say("contains", letters), (condition,), letters)

    def in_sequence(self, letters: str) -> Constraint:
        # [^d]*d takes the first D and never backtracks, unlike .*d.
        pattern = "".join(f"[^{letter}]*{letter}" for letter in letters) + ".*"
        condition = Condition(pattern, self._say("mustFollow", letters, "joinThen"), f"%{'%'.join(letters)}%")
        return Constraint(self._say("inSequence", letters, "joinAnd"), (condition,), letters)

    def only_uses(self, letters: str) -> Constraint:
        others = "".join(letter for letter in self.alphabet.characters if letter not in letters)
        condition = Condition(f"[{letters}]*", self._say("mustOnlyUse", letters))
        return Constraint(self._say("onlyUses", letters), (condition,), ruled_out=others)

    def avoids(self, letters: str) -> Constraint:
        condition = Condition(f"[^{letters}]*", self._say("mustAvoid", letters, "joinNor"))
        return Constraint(self._say("avoids", letters, "joinNor"), (condition,), ruled_out=letters)

    def has_exactly(self, counts: dict[str, int]) -> Constraint:
        conditions = tuple(
            Condition(
                f"[^{letter}]*" + f"{letter}[^{letter}]*" * times,
                self._texts.say("mustHaveExactly", letters=self._times(letter, times)),
                "%" + f"{letter}%" * times,
            )
            for letter, times in counts.items()
        )
        listed = self._listed((self._times(letter, times) for letter, times in counts.items()), "joinAnd")
        return Constraint(self._texts.say("hasExactly", letters=listed), conditions, "".join(counts))

    def uses_all(self, letters: str) -> Constraint:
        def condition(letter: str, times: int) -> Condition:
            several = self._texts.say("mustHave", letters=self._times(letter, times))
            need = several if times > 1 else self._say("mustContain", letter)
            return Condition(f"[^{letter}]*{letter}" * times + ".*", need)

        conditions = tuple(condition(letter, letters.count(letter)) for letter in dict.fromkeys(letters))
        wording = self._say("usesAll" if len(letters) > 1 else "contains", letters, "joinAnd")
        return Constraint(wording, conditions, letters)

    def pattern(self, raw: str) -> Constraint:
        return Constraint(raw, (Condition(raw, self._texts.say("mustFit")),))

    def _say(self, key: str, letters: str, join: str | None = None) -> str:
        shown = [self.alphabet.shown(letter) for letter in letters]
        return self._texts.say(
            key, letters=self._listed(shown, join) if join else "".join(shown), count=len(letters)
        )

    def _times(self, letter: str, count: int) -> str:
        return self._texts.say("times", letter=self.alphabet.shown(letter), count=count)

    def _listed(self, items: Iterable[str], join: str) -> str:
        between, before_last = self._texts.entries[join]
        *first, last = items
        return f"{between.join(first)}{before_last}{last}" if first else last
