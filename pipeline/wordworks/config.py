"""The settings in wordworks.toml that are not one game's own."""

from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, field_validator

DATA_FORMAT = 1

Label = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=120)]
Zipf = Annotated[float, Field(ge=0, le=8)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, validate_default=True)


class SiteSettings(Section):
    title: Label = "Wordworks"
    language: Literal["en", "fr"] = "en"


class EnglishSettings(Section):
    dictionary: str | None = None
    answers: str | None = None
    max_band: Annotated[int, Field(ge=10, le=70)] = 50
    min_zipf: Zipf = 2.5

    @property
    def files(self) -> list[str]:
        return [name for name in (self.dictionary, self.answers) if name]


class FrenchSettings(Section):
    min_zipf: Zipf = 2.5
    min_per_million: Annotated[float, Field(ge=0)] = 0.2


class ScheduleSettings(Section):
    seed: int = 1


class GameSettings(Section):
    """What every game's section has. A game extends it with its own keys and defaults."""

    title: Label
    enabled: bool = True


S = TypeVar("S", bound=Section)


class Config(Section):
    """The whole file. `project.load_project` adds a section for each registered game."""

    format: int = DATA_FORMAT
    site: SiteSettings = SiteSettings()
    english: EnglishSettings = EnglishSettings()
    french: FrenchSettings = FrenchSettings()
    schedule: ScheduleSettings = ScheduleSettings()

    @field_validator("format")
    @classmethod
    def _known_format(cls, value: int) -> int:
        if value != DATA_FORMAT:
            raise ValueError(f"this Wordworks reads format {DATA_FORMAT}; a later one needs an upgrade")
        return value

    def section(self, kind: type[S]) -> S:
        return next(value for _, value in self if isinstance(value, kind))
