"""The game's fixed sentences, and help with the others. All are ASCII, which any terminal can show."""

from collections.abc import Iterable

from wordworks.errors import printable
from wordworks.plurals import counted

RULES = (
    "Find the hidden word. Each guess must be a real word of the same length; any other costs nothing.",
    "After a guess, each letter shows whether it is in the right place (green, or [A] without colour), "
    "elsewhere in the word (yellow, or (A)) or not in the word (grey, or -A-). A letter that you repeat "
    "is marked only as often as the answer has it.",
    "Easy draws from the commonest words. In hard mode, a guess must keep the letters that are in place and "
    "use those found elsewhere. In strict mode, it must fit every clue so far.",
)
COMMANDS = (
    "  -g, --game   Start a game",
    "  -h, --help   Show the rules",
    "  -q, --quit   Leave",
)
IN_A_GAME = (
    "In a game, -h shows these rules, -g gives up and -q leaves. `wordworks play -h` lists the options."
)
PLAY_AGAIN = "Press Enter for a new game, or Esc to quit."
GOODBYE = "Goodbye."


def guesses(count: int) -> str:
    return counted(count, "guess", "guesses")


def listed(items: Iterable[object], conjunction: str = "or") -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def one_line(text: str) -> str:
    """Users' text, unable to drive the terminal or to start a line of its own."""
    return printable(text).replace("\n", "\\n")
