"""A language's tables, and what its steps may read."""

from typing import Protocol

from wordworks.languages.alphabet import Alphabet
from wordworks.languages.language import Language
from wordworks.warehouse import Scope, Value


class Wants(Protocol):
    """What a language's tables need to know of its games."""

    @property
    def lengths(self) -> list[int]: ...

    @property
    def featured(self) -> list[str]:
        """The words that the default games show even if they are blocked."""


class WordScope(Scope):
    language = Value[Language]()

    @property
    def alphabet(self) -> Alphabet:
        return self.language.alphabet


class LanguageScope(WordScope):
    games = Value[Wants]()
