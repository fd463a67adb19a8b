"""Reads a style's colours, and finds text that a maintainer's own make hard to read."""

import re
from collections.abc import Iterator, Mapping

LEAST_CONTRAST = 4.5
"""WCAG's level AA."""
PAGE_FILLS = ("background", "surface")
TEXT_ON_FILL = (
    *((text, fill) for text in ("text", "muted", "accent", "good", "bad") for fill in PAGE_FILLS),
    *(("text", fill) for fill in ("raised", "key", "highlight")),
    ("muted", "raised"),
    *((f"on_{fill}", fill) for fill in ("accent", "correct", "present", "absent")),
)
SCALE_STEP = re.compile(r"\w+_\d")
"""A kind's own tokens, such as heat_3, which are text on the page."""


def tokens_in(style: str, theme: str | None = None) -> dict[str, str]:
    """The colour tokens of a minified style in one theme, as they are written."""
    selectors = [":root", *([rf":root\[data-theme={theme}\]"] if theme else [])]
    blocks = ";".join(block for each in selectors for block in re.findall(rf"{each}\{{([^}}]*)", style))
    declarations = re.findall(r"--([\w-]+):\s*(#\w+|var\(--[\w-]+\))", blocks)
    return {name.replace("-", "_"): value for name, value in declarations}


def colours_in(style: str, theme: str | None = None) -> dict[str, str]:
    """The same, with a token that names another given that one's colour."""
    tokens = tokens_in(style, theme)
    named = {name: tokens.get(value[6:-1].replace("-", "_"), value) for name, value in tokens.items()}
    return {name: value for name, value in named.items() if value.startswith("#")}


def poor_contrasts(colours: Mapping[str, str], unchanged: Mapping[str, str]) -> Iterator[str]:
    """Among the pairs in which a colour differs from `unchanged`."""
    own_texts = ((name, fill) for name in colours if SCALE_STEP.fullmatch(name) for fill in PAGE_FILLS)
    for pair in (*TEXT_ON_FILL, *own_texts):
        is_own = colours.keys() >= set(pair) and any(colours[name] != unchanged.get(name) for name in pair)
        if is_own and (ratio := contrast(colours[pair[0]], colours[pair[1]])) < LEAST_CONTRAST:
            yield f"{pair[0]} on {pair[1]} ({ratio:.1f})"


def contrast(first: str, second: str) -> float:
    darker, lighter = sorted(map(_luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def levels(colour: str) -> tuple[float, float, float]:
    """Red, green and blue, from 0 to 1."""
    digits = colour[1:] if len(colour) > 5 else "".join(digit * 2 for digit in colour[1:])
    red, green, blue = bytes.fromhex(digits[:6])
    return red / 255, green / 255, blue / 255


def _luminance(colour: str) -> float:
    red, green, blue = (
        level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4 for level in levels(colour)
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
