"""The terminal game's sentences, in the language of its words."""

from collections.abc import Iterable
from dataclasses import dataclass

from wordworks.kinds.wordle.rules import Clue, Remark
from wordworks.languages.alphabet import Alphabet
from wordworks.support.errors import printable
from wordworks.support.messages import Texts


@dataclass(frozen=True)
class Voice:
    alphabet: Alphabet
    texts: Texts
    """The page's texts, and the terminal's own."""

    def say(self, key: str, /, **values: object) -> str:
        return self.texts.say(key, **values)

    def word(self, remark: Remark) -> str:
        values = {
            name: self.alphabet.shown(x) if isinstance(x, str) else x for name, x in remark.values.items()
        }
        return self.say(remark.key, **values)

    def meaning(self, clue: Clue) -> str:
        return str(self.texts.entries["states"][clue.name.lower()])


def listed(items: Iterable[object], conjunction: str = "or") -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def one_line(text: str) -> str:
    """Users' text, unable to drive the terminal or to start a line of its own."""
    return printable(text).replace("\n", "\\n")
