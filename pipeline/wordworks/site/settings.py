"""The settings that say how a site, or one game, looks."""

import re
from difflib import get_close_matches
from typing import Annotated, Any, Literal, Self
from zoneinfo import ZoneInfo, available_timezones

from pydantic import AfterValidator, StringConstraints, model_validator

from wordworks.reading.fields import Colour, Colours, Domain, Label, Link, Origin, Section, Url

Sentence = Annotated[str, StringConstraints(strip_whitespace=True, max_length=500)]
HAS_SCHEME = re.compile(r"[a-z][a-z0-9+.-]*:|//", re.IGNORECASE)


def _link(target: str) -> str:
    is_known = target.lower().startswith(("https://", "http://", "mailto:", "tel:"))
    if (
        not target.isprintable()
        or re.search(r"^$|[\s\\]|^www\.", target)
        or (HAS_SCHEME.match(target) and not is_known)
    ):
        raise ValueError(
            'it should start with https://, mailto: or tel:, or be a page of the site, such as "about/"'
        )
    return target


def _zone(name: str) -> str:
    try:
        return ZoneInfo(name).key
    except (KeyError, ValueError, OSError):
        nearest = get_close_matches(name.title(), available_timezones(), n=1, cutoff=0.5) or ["Europe/Madrid"]
        raise ValueError(f'it should be the name of a time zone, such as "{nearest[0]}"') from None


class LookSettings(Section):
    title: Label
    description: Sentence | None = None
    accent: Colour | None = None
    theme: Literal["light", "dark"] | None = None
    colours: Colours = {}
    texts: dict[str, Any] = {}


class GamePageSettings(LookSettings):
    share_url: Link | None = None
    former_ids: list[Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9_-]{0,29}$")]] = []
    """Oldest first. Players' saves stay under the first."""


class SiteSettings(LookSettings):
    title: Label = "Wordworks"
    language: str = "en"
    tagline: Sentence | None = None
    logo: Annotated[str, StringConstraints(min_length=1)] | None = None
    links: dict[Label, Annotated[str, AfterValidator(_link)]] = {}
    url: Url | None = None
    domain: Domain | None = None
    moved_from: Url | None = None
    allow_origins: list[Origin] = []
    timezone: Annotated[str, AfterValidator(_zone)] | None = None
    report: bool = False
    maker: bool = False

    @model_validator(mode="after")
    def _has_moved_somewhere(self) -> Self:
        if self.moved_from and self.public_url in (None, f"{self.moved_from.rstrip('/')}/"):
            raise ValueError("moved_from is the old address, so url or domain must give the new one")
        return self

    @property
    def public_url(self) -> str | None:
        """Ends with a slash."""
        url = self.url or (self.domain and f"https://{self.domain}")
        return url and f"{url.rstrip('/')}/"
