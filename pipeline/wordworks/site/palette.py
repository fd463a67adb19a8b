"""A whole palette from one accent colour, and the style that gives a page a maintainer's colours."""

from collections.abc import Mapping
from colorsys import hls_to_rgb, rgb_to_hls
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from wordworks.site.colours import LEAST_CONTRAST, colours_in, contrast, levels, poor_contrasts
from wordworks.site.settings import LookSettings

LIGHTNESS = {
    "background": (0.965, 0.085),
    "surface": (0.995, 0.125),
    "raised": (0.92, 0.18),
    "line": (0.84, 0.25),
    "key": (0.995, 0.25),
    "outline": (0.46, 0.58),
    "text": (0.11, 0.97),
    "muted": (0.33, 0.74),
    "absent": (0.38, 0.25),
    "on_absent": (1, 0.9),
}
"""The accent's hue, at each token's lightness in the light theme and in the dark one."""
FIXED = {
    "correct": ("#1c7f4d", "#3fbf7f"),
    "on_correct": ("#ffffff", "#06210f"),
    "present": ("#f2bd45", "#f0b73f"),
    "on_present": ("#2a1c00", "#2a1c00"),
    "good": ("#146c40", "#5fd99a"),
    "bad": ("#b3261e", "#ff9a8b"),
    "highlight": ("#ffdf70", "#6b5400"),
}
"""These have a meaning, so they do not follow the accent."""
DEFAULT_ACCENT = "#4652c8"
TINT, GREY_TINT = 0.3, 0.08


def palette(accent: str, theme: str) -> dict[str, str]:
    """The accent is made darker or lighter only as far as it must be to be read."""
    at = int(theme != "light")
    hue, lightness, saturation = rgb_to_hls(*levels(accent))
    colours = {name: pair[at] for name, pair in FIXED.items()} | {
        name: _colour(hue, pair[at], min(saturation, GREY_TINT if "absent" in name else TINT))
        for name, pair in LIGHTNESS.items()
    }
    while min(contrast(accent, colours[fill]) for fill in ("background", "surface")) < LEAST_CONTRAST:
        lightness += 0.01 if at else -0.01
        accent = _colour(hue, lightness, saturation)
    return colours | {"accent": accent, "on_accent": colours["background" if at else "surface"]}


@dataclass
class PageColours:
    base: str
    """The page's own style."""
    own: LookSettings
    site: LookSettings
    """A game takes its accent, theme and colours from here, unless it has its own."""
    has_theme_switch: bool = False

    @property
    def theme(self) -> str | None:
        """A game may be light or dark by itself, so the site's background settles that if no theme does."""
        background = self.site.colours.get("background") if self.own is not self.site else None
        by_background = background and (
            "light" if contrast(background, "#000") > contrast(background, "#fff") else "dark"
        )
        return self.own.theme or self.site.theme or by_background

    @property
    def accent(self) -> str | None:
        return self.own.accent or self.site.accent

    @cached_property
    def style(self) -> str:
        accent, theme, colours = self.accent, self.theme, self.site.colours | self.own.colours
        if not self.has_theme_switch:
            scheme = theme or (
                "light" if self.base.rpartition("color-scheme:")[2].startswith("light") else "dark"
            )
            made = _rule("", palette(accent or DEFAULT_ACCENT, scheme), scheme) if accent or theme else ""
            # For a page that follows the choice made in a game.
            other = "dark" if scheme == "light" else "light"
            return (
                self.base
                + made
                + _rule("", colours)
                + _rule(other, palette(accent or DEFAULT_ACCENT, other), other)
            )
        made = _rule("", palette(accent, "dark")) + _rule("light", palette(accent, "light")) if accent else ""
        return self.base + made + _rule("" if theme in (None, "dark", "classic") else theme, colours)

    @cached_property
    def colours(self) -> dict[str, str]:
        """Those that a new visitor sees."""
        return colours_in(self.style, self.theme if self.has_theme_switch else None)

    @property
    def poor_contrasts(self) -> list[str]:
        return list(
            poor_contrasts(self.colours, colours_in(self.base, self.theme if self.has_theme_switch else None))
        )


def _rule(theme: str | None, colours: Mapping[Any, str], scheme: str | None = None) -> str:
    tokens = [f"--{name.replace('_', '-')}:{value}" for name, value in colours.items()]
    selector = f":root[data-theme={theme}]" if theme else ":root"
    return (
        f"{selector}{{{';'.join([f'color-scheme:{scheme}', *tokens] if scheme else tokens)}}}"
        if tokens
        else ""
    )


def _colour(hue: float, lightness: float, saturation: float) -> str:
    return "#" + bytes(round(255 * level) for level in hls_to_rgb(hue, lightness, saturation)).hex()
