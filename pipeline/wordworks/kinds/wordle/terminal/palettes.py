"""How a letter and its clue look."""

from collections.abc import Mapping
from dataclasses import dataclass

from wordworks.kinds.wordle.rules import Clue

SYMBOLS = {Clue.CORRECT: "[{}]", Clue.PRESENT: "({})", Clue.ABSENT: "-{}-", None: " {} "}


@dataclass(frozen=True)
class Palette:
    colours: Mapping[Clue, str] | None = None
    """Each sets both the text colour and the background, so that it reads on a dark or a light terminal."""
    symbols: bool = True
    spoken: bool = False
    """Clues in words, since a screen reader passes over both colours and punctuation."""

    def tile(self, letter: str, clue: Clue | None, *, narrow: bool = False) -> str:
        shape = "{}" if narrow else SYMBOLS[clue if self.symbols else None]
        face = shape.format(letter)
        return f"\x1b[{self.colours[clue]}m{face}\x1b[0m" if self.colours and clue else face

    def bold(self, text: str) -> str:
        return f"\x1b[1m{text}\x1b[0m" if self.colours and text else text


def _colours(correct: int, present: int) -> dict[Clue, str]:
    """From the fixed part of the 256 colours, which a terminal's theme leaves alone."""
    return {
        Clue.CORRECT: f"1;38;5;16;48;5;{correct}",
        Clue.PRESENT: f"1;38;5;16;48;5;{present}",
        Clue.ABSENT: "38;5;253;48;5;239",
    }


GREEN, YELLOW, ORANGE, BLUE = 41, 220, 208, 117

CLASSIC = Palette(_colours(GREEN, YELLOW), symbols=False)
COLOUR_BLIND = Palette(_colours(ORANGE, BLUE))
PLAIN = Palette()
SPOKEN = Palette(spoken=True)
