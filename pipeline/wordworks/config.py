"""The settings in wordworks.toml that are not one game's own."""

import re
from typing import Annotated, Literal, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    field_validator,
    model_validator,
)

DATA_FORMAT = 1


def _shaped(pattern: str, expected: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text, re.IGNORECASE | re.ASCII):
            raise ValueError(f"it should be {expected}")
        return text

    return AfterValidator(check)


Label = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=120)]
Zipf = Annotated[float, Field(ge=0, le=8)]
Url = Annotated[
    str, _shaped(r"https?://[\w.:-]+(/[\w.~%/-]*)?", 'an address such as "https://example.org/games/"')
]
Domain = Annotated[str, _shaped(r"([a-z0-9-]+\.)+[a-z][a-z0-9-]+", 'a bare name such as "games.example.org"')]
Sha256 = Annotated[str, _shaped(r"[0-9a-f]{64}", "64 hexadecimal digits"), AfterValidator(str.lower)]
Token = Literal[
    "background", "surface", "raised", "line", "outline", "text", "muted", "accent", "on_accent", "correct",
    "on_correct", "present", "on_present", "absent", "on_absent", "good", "bad", "key", "highlight",
]  # fmt: skip
Colours = dict[Token, Annotated[str, _shaped(r"#([0-9a-f]{3}){1,2}", 'a colour such as "#8d5a2b"')]]


def is_url(name: str) -> bool:
    return name.lower().startswith(("http://", "https://"))


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, validate_default=True)

    @property
    def files(self) -> list[str]:
        """The files that these settings name, its sections' included. A build must notice when one changes."""
        return [name for _, value in self if isinstance(value, Section) for name in value.files]


class SiteSettings(Section):
    title: Label = "Wordworks"
    language: Literal["en", "fr"] = "en"
    url: Url | None = None
    domain: Domain | None = None
    colours: Colours = {}

    @property
    def public_url(self) -> str | None:
        """Ends with a slash."""
        url = self.url or (self.domain and f"https://{self.domain}")
        return url and f"{url.rstrip('/')}/"


class EnglishSettings(Section):
    dictionary: str | None = None
    dictionary_sha256: Sha256 | None = None
    answers: str | None = None
    answers_sha256: Sha256 | None = None
    max_band: Annotated[int, Field(ge=10, le=70)] = 50
    min_zipf: Zipf = 2.5

    @model_validator(mode="after")
    def _urls_are_pinned(self) -> Self:
        for key in ("dictionary", "answers"):
            if is_url(getattr(self, key) or "") and not getattr(self, f"{key}_sha256"):
                raise ValueError(f"{key} is a URL, so it needs {key}_sha256, which `sha256sum FILE` prints")
        return self

    @property
    def files(self) -> list[str]:
        return [name for name in (self.dictionary, self.answers) if name and not is_url(name)]


class FrenchSettings(Section):
    min_zipf: Zipf = 2.5
    min_per_million: Annotated[float, Field(ge=0, le=1e6)] = 0.2


class ScheduleSettings(Section):
    seed: int = 1


class GameSettings(Section):
    """What every game's section has. A game extends it with its own keys and defaults."""

    title: Label
    enabled: bool = True
    colours: Colours = {}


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
