"""Lays out the guesses and the alphabet to fit a window."""

from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest
from math import ceil

from wordworks.kinds.wordle.rules import Clue, Game, judge, known_letters
from wordworks.kinds.wordle.terminal.palettes import Palette
from wordworks.kinds.wordle.terminal.screen import visible_width
from wordworks.kinds.wordle.terminal.wording import Voice

COLUMN_GAP = "   "
MOST_EMPTY_ROWS = 10
STRONGEST_FIRST = sorted(Clue, reverse=True)


def board(
    game: Game, palette: Palette, voice: Voice, width: int, height: int, notes: Sequence[str] = ()
) -> list[str]:
    """Every guess, with its note if it has one: in the roomiest layout that fits, or else the shortest."""
    if palette.spoken:
        return [_spoken(game, voice, guess, note) for guess, note in zip_longest(game.guesses, notes)]
    layouts = list(_layouts(game, palette, voice, notes, height))
    narrow_enough = [rows for rows in layouts if widest(rows) <= width] or [min(layouts, key=widest)]
    return next((rows for rows in narrow_enough if len(rows) <= height), min(narrow_enough, key=len))


def alphabet(game: Game, palette: Palette, voice: Voice, width: int) -> list[str]:
    known, letters = (
        known_letters(game),
        {each: voice.alphabet.shown(each) for each in voice.alphabet.characters},
    )
    if voice.alphabet.clusters:
        known = known_parts(game, voice.alphabet.written)
    if palette.spoken:
        names = {
            clue: voice.meaning(clue) if clue else voice.say("untried") for clue in [*STRONGEST_FIRST, None]
        }
        groups = {name: [letters[x] for x in letters if known.get(x) is clue] for clue, name in names.items()}
        return [f"{name.capitalize()}: {' '.join(group)}." for name, group in groups.items() if group]
    tiles = [palette.tile(shown, known.get(letter)) for letter, shown in letters.items()]
    gap = " " if width >= 4 * ceil(len(tiles) / 2) - 1 else ""
    rows_needed = max(2, ceil(len(tiles) / (width // 3)))
    per_row = ceil(len(tiles) / rows_needed)
    return [gap.join(tiles[start : start + per_row]) for start in range(0, len(tiles), per_row)]


def known_parts(game: Game, written: Callable[[str], str]) -> dict[str, Clue]:
    """Where a tile has a letter and signs, a key says whether the answer has that letter at all."""
    answer = written(game.answer)
    return {part: Clue.PRESENT if part in answer else Clue.ABSENT for part in written("".join(game.guesses))}


def legend(palette: Palette, voice: Voice, width: int) -> list[str]:
    if palette.spoken:
        return []
    letter = voice.alphabet.shown(voice.alphabet.characters[0])
    entries = [f"{palette.tile(letter, clue)} {voice.meaning(clue)}" for clue in STRONGEST_FIRST]
    line = COLUMN_GAP.join(entries)
    return [line] if visible_width(line) <= width else entries


def _layouts(
    game: Game, palette: Palette, voice: Voice, notes: Sequence[str], height: int
) -> Iterator[list[str]]:
    """Roomiest first. Tiles of one character have no room for symbols, so they need colour."""
    for gap, narrow in [(" ", False), ("", False), *([("", True)] if palette.colours else [])]:
        rows = _rows(game, palette, voice, notes, gap, narrow)
        played = rows[: len(game.guesses)]
        if palette.colours and not game.over and game.limit <= MOST_EMPTY_ROWS:
            yield rows
        yield played
        if 0 < height < len(played):
            for count in range(ceil(len(played) / height), 1, -1):
                yield _in_columns(played, count)


def _rows(
    game: Game, palette: Palette, voice: Voice, notes: Sequence[str], gap: str, narrow: bool
) -> list[str]:
    rows = []
    for turn in range(game.limit):
        guess = game.guesses[turn] if turn < len(game.guesses) else None
        cells: Sequence[tuple[str, Clue | None]] = (
            list(zip(voice.alphabet.tiles(guess), judge(guess, game.answer), strict=True))
            if guess
            else [("_", None)] * len(game.answer)
        )
        tiles = gap.join(palette.tile(letter, clue, narrow=narrow) for letter, clue in cells)
        note = f"  {notes[turn]}" if turn < len(notes) and notes[turn] else ""
        rows.append(f"{turn + 1:>{len(str(game.limit))}} {gap}{tiles}{note}")
    return rows


def _in_columns(rows: list[str], count: int) -> list[str]:
    height, width = ceil(len(rows) / count), widest(rows)
    padded = [row + " " * (width - visible_width(row)) for row in rows]
    return [COLUMN_GAP.join(padded[start::height]) for start in range(height)]


def widest(rows: list[str]) -> int:
    return max(map(visible_width, rows), default=0)


def _spoken(game: Game, voice: Voice, guess: str, note: str | None) -> str:
    clues = zip(voice.alphabet.tiles(guess), judge(guess, game.answer), strict=True)
    spoken = ", ".join(f"{letter} {voice.meaning(clue)}" for letter, clue in clues)
    return f"{voice.alphabet.shown(guess)}: {spoken}." + (f" {note.strip()}." if note else "")
