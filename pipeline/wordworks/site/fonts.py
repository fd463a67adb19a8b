"""The typeface comes in subsets, one for each script. A page gets only those that it has letters of."""

import json
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from wordworks.site.files import Site
from wordworks.sources.packages import Packages

PACKAGE = "@fontsource-variable/inter"
BASIC = "latin"
FURTHER = ("latin-ext", "cyrillic", "greek", "vietnamese", "cyrillic-ext", "greek-ext")
"""Where two have a letter, the earlier is used. Any other script is left to the device's own font."""


def font_path(packages: Packages, subset: str) -> Path:
    return packages.file(PACKAGE, f"files/inter-{subset}-wght-normal.woff2")


class Font(NamedTuple):
    path: str
    unicode_range: str | None


class Fonts:
    def __init__(self, packages: Packages, site: Site) -> None:
        self._packages, self._site = packages, site

    def for_text(self, text: str) -> list[Font]:
        """Adds them to the site."""
        needed = {self._subset_of(ord(letter)) for letter in set(text) if letter.isalpha()}
        return [
            Font(self._add("inter", BASIC), None),
            *(
                Font(self._add(f"inter-{name}", name), self._ranges[name])
                for name in FURTHER
                if name in needed
            ),
        ]

    def _add(self, name: str, subset: str) -> str:
        return self._site.add_asset(f"{name}.woff2", font_path(self._packages, subset).read_bytes())

    def _subset_of(self, code: int) -> str | None:
        return next(
            (name for name, spans in self._spans.items() if any(code in span for span in spans)), None
        )

    @cached_property
    def _ranges(self) -> dict[str, str]:
        return dict(json.loads(self._packages.file(PACKAGE, "unicode.json").read_bytes()))

    @cached_property
    def _spans(self) -> dict[str, list[range]]:
        def span(text: str) -> range:
            first, _, last = text.removeprefix("U+").partition("-")
            return range(int(first, 16), int(last or first, 16) + 1)

        return {name: list(map(span, self._ranges[name].split(","))) for name in (BASIC, *FURTHER)}
