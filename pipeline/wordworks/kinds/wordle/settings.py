"""A Wordle's section in the settings."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, ValidationInfo, model_validator

from wordworks.kinds.kind import GameSettings, language_in
from wordworks.kinds.wordle.rules import LENGTHS, USUAL_LENGTH, USUAL_LIMIT
from wordworks.languages.alphabet import Alphabet
from wordworks.reading.layers import Layers
from wordworks.reading.own_words import read_own_words
from wordworks.schedule.model import GameScope


def _playable(lengths: list[int]) -> list[int]:
    if not lengths or not set(lengths) <= set(LENGTHS):
        raise ValueError(f"it should list lengths from {LENGTHS[0]} to {LENGTHS[-1]}, as in [5, 6]")
    return sorted(set(lengths))


class WordleSettings(GameSettings):
    lengths: Annotated[list[int], AfterValidator(_playable)]
    guesses: Annotated[int, Field(ge=2, le=20)] | None = None
    min_theme_answers: Annotated[int, Field(ge=1)] = 20
    words: Annotated[str, Field(min_length=1)] | None = None
    daily: Literal["one", "each-length"] = "each-length"
    order: Literal["listed", "shuffled", "weekly-ramp"] = "shuffled"  # type: ignore[assignment]
    theme: Literal["dark", "light", "classic", "neon", "sunset", "contrast"] | None = None  # type: ignore[assignment]

    @model_validator(mode="before")
    @classmethod
    def _choose_defaults(cls, given: dict[str, Any], info: ValidationInfo) -> dict[str, Any]:
        """A game offers the lengths that were read. One with words of its own plays each once, in order."""
        given = {"guesses": language_in(info).file.guess_limit} | given
        given = ({"audience": "children"} if "words" in given else {}) | given
        if "words" in given and given.get("daily", "one") == "one":
            return {"lengths": list(LENGTHS), "daily": "one", "order": "listed", "after_last": "stop"} | given
        read = language_in(info).file.lengths or []
        return {"lengths": [length for length in read if length in LENGTHS] or [USUAL_LENGTH]} | given

    @model_validator(mode="after")
    def _has_a_list_to_follow(self) -> Self:
        if self.order == "listed" and not self.words:
            raise ValueError('order = "listed" needs the list, as in words = "spelling.xlsx"')
        if self.order == "weekly-ramp" and self.words and self.daily == "one":
            raise ValueError(
                "a list is played as it is listed, or shuffled. For a ramp, name it as the language's answers"
            )
        return self

    @property
    def files(self) -> list[str]:
        return [self.words] if self.words else []

    @property
    def dealt_lengths(self) -> list[int]:
        return [] if self.words else self.lengths

    def daily_limit(self, length: int) -> int:
        """Long guesses are hard to think of, so an own word has 7 from eight letters, 8 from ten and 9 from twelve."""
        return self.guesses or (min(9, max(USUAL_LIMIT, 3 + length // 2)) if self.words else USUAL_LIMIT)

    def word_lengths(self, layers: Layers, alphabet: Alphabet) -> list[int]:
        if not self.words:
            return self.lengths
        own = read_own_words(layers.named(self.words), alphabet.for_readers, self.lengths, self.words)
        return [len(each.word) for each in own.entries]


WordleScope = GameScope[WordleSettings]
