"""A ladder's section in the settings."""

from itertools import cycle, islice
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, ValidationInfo, model_validator

from wordworks.kinds.kind import GameSettings, language_in
from wordworks.kinds.ladder.limits import DISTANCES, LENGTHS
from wordworks.languages.alphabet import Alphabet
from wordworks.reading.fields import Label
from wordworks.reading.layers import Layers
from wordworks.schedule.model import GameScope
from wordworks.support.errors import did_you_mean


def _ladder_word(text: str, info: ValidationInfo) -> str:
    word = language_in(info).alphabet.fold(text)
    if word is None or len(word) not in LENGTHS:
        raise ValueError(f"a target is a word of {LENGTHS[0]} to {LENGTHS[-1]} letters of its language")
    return word


def _whole_week(targets: list[str]) -> list[str]:
    if len(targets) != 7:
        raise ValueError("it should have seven targets, Monday to Sunday. Without it, the targets take turns")
    return targets


Target = Annotated[str, AfterValidator(_ladder_word)]
Distance = Annotated[int, Field(ge=1, le=20)]


class LadderSettings(GameSettings):
    targets: Annotated[dict[Target, Label], Field(min_length=1)]
    rotation: Annotated[list[Target], AfterValidator(_whole_week)]
    min_distance: Distance = DISTANCES[0]
    max_distance: Distance = DISTANCES[-1]
    min_connectivity: Annotated[float, Field(ge=0, le=1)] = 0

    @model_validator(mode="before")
    @classmethod
    def _rotate_targets(cls, given: dict[str, Any]) -> dict[str, Any]:
        """Targets without a rotation take turns."""
        if not isinstance(given.get("targets"), dict):
            raise ValueError(
                'a ladder needs its targets, each with an emoji, as in targets = { gold = "🏆" }'
            )
        return {"rotation": list(islice(cycle(given["targets"]), 7)), **given}

    @model_validator(mode="after")
    def _is_consistent(self, info: ValidationInfo) -> Self:
        written = language_in(info).alphabet.written
        if len({len(target) for target in self.targets}) > 1:
            raise ValueError("its targets differ in length. Give each length a game of its own")
        for target in self.rotation:
            if target not in self.targets:
                hint = did_you_mean(written(target), map(written, self.targets)).rstrip(".")
                raise ValueError(
                    f'rotation names "{written(target)}", which is not among the targets. {hint}'
                )
        if self.min_distance > self.max_distance:
            raise ValueError("min_distance is greater than max_distance")
        return self

    @property
    def length(self) -> int:
        return len(self.rotation[0])

    @property
    def dealt_lengths(self) -> list[int]:
        return [self.length]

    def word_lengths(self, layers: Layers, alphabet: Alphabet) -> list[int]:
        return [self.length]

    @property
    def featured_words(self) -> list[str]:
        return list(self.targets)


LadderScope = GameScope[LadderSettings]
