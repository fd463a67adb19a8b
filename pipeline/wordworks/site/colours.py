"""Reads a style's colours, and finds text that a maintainer's own make hard to read."""

import re
from collections.abc import Iterator, Mapping

LEAST_CONTRAST = 4.5
"""WCAG's level AA."""
TEXT_ON_FILL = (
    *((text, fill) for text in ("text", "muted", "accent") for fill in ("background", "surface")),
    ("text", "raised"),
    ("text", "key"),
    ("text", "highlight"),
    *((f"on_{fill}", fill) for fill in ("accent", "correct", "present", "absent")),
)


def colours_in(style: str) -> dict[str, str]:
    """The tokens of a minified style's default theme."""
    blocks = ";".join(re.findall(r":root\{([^}]*)", style))
    return {name.replace("-", "_"): value for name, value in re.findall(r"--([\w-]+):\s*(#\w+)", blocks)}


def poor_contrasts(style: str, own: Mapping[str, str]) -> Iterator[str]:
    colours = colours_in(style) | dict(own)
    for pair in TEXT_ON_FILL:
        if own.keys() & pair and colours.keys() >= set(pair):
            darker, lighter = sorted(_luminance(colours[name]) for name in pair)
            if (ratio := (lighter + 0.05) / (darker + 0.05)) < LEAST_CONTRAST:
                yield f"{pair[0]} on {pair[1]} ({ratio:.1f})"


def _luminance(colour: str) -> float:
    digits = colour[1:] if len(colour) > 5 else "".join(digit * 2 for digit in colour[1:])
    red, green, blue = (
        level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4
        for level in (byte / 255 for byte in bytes.fromhex(digits[:6]))
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
