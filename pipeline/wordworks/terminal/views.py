"""What the player sees: the menu, the rules, a turn and a result, each as lines for the screen."""

from collections.abc import Sequence

from wordworks.reading.backup import Play
from wordworks.terminal import wording
from wordworks.terminal.board import alphabet, board, legend, widest
from wordworks.terminal.puzzles import Dealer, Puzzle
from wordworks.terminal.screen import Screen
from wordworks.terminal.statistics import totals, win_streaks
from wordworks.terminal.words import Vocabulary
from wordworks.wordle.rules import answers_left, duplicate_note

PROMPT_ROWS = 2
"""The prompt, and the row that Enter moves to."""
SHORT_WINDOW = 18


def welcome(screen: Screen, dealer: Dealer, player: str) -> list[str]:
    word = "today's" if dealer.choices.daily else "the hidden"
    goal = f"Find {word} {dealer.length}-letter word in {wording.guesses(dealer.choices.limit)}."
    return [
        *_bold(screen, "Wordle"),
        *screen.wrapped(f"{goal} You are playing as {wording.one_line(player)}.\n"),
        *legend(screen.palette, screen.width),
        "",
        *wording.COMMANDS,
        "",
    ]


def rules(screen: Screen) -> list[str]:
    text = "\n\n".join([*wording.RULES, wording.IN_A_GAME])
    return ["", *screen.wrapped(text), "", *legend(screen.palette, screen.width), ""]


def turn(screen: Screen, puzzle: Puzzle, message: str) -> list[str]:
    game = puzzle.game
    note = duplicate_note(game.guesses[-1], game.answer) if game.guesses else None
    left = f"{wording.guesses(game.guesses_left)} left."
    status = _bold(screen, f"{message} {left}") if message else screen.wrapped(f"{note or ''} {left}".strip())
    return _around_board(screen, puzzle, [alphabet(game, screen.palette, screen.width), status])


def result(screen: Screen, puzzle: Puzzle, vocabulary: Vocabulary, message: str) -> list[str]:
    game, answer = puzzle.game, puzzle.game.answer.upper()
    start, *left = answers_left(game, vocabulary.pool(puzzle.theme))
    notes = [f"{count:>{len(f'{left[0]:,}')},} left" for count in left]
    if game.won:
        notes[-1] = ""
    outcome = f"You won in {wording.guesses(len(game.guesses))}!" if game.won else "You lost."
    verdict = _bold(screen, f"{outcome} The answer was {answer}.")
    if definition := vocabulary.definitions.get(game.answer):
        verdict += screen.wrapped(definition)
    counts = f"Beside each guess: the answers that it left, out of {start:,}." if any(notes) else ""
    if (
        not screen.palette.spoken
        and widest(board(game, screen.palette, screen.width, 0, notes)) > screen.width
    ):
        notes, counts = (
            [],
            f"Answers left, out of {start:,}: {', then '.join(f'{count:,}' for count in left)}.",
        )
    sections = [screen.wrapped(counts) if counts else [], verdict, screen.wrapped(message) if message else []]
    return _around_board(screen, puzzle, sections, notes)


def record(player: str, history: Sequence[Play]) -> str:
    figures, streaks = totals(history), win_streaks(history)
    return (
        f"{wording.one_line(player)}: {figures.played:,} played, {figures.win_rate}% won, "
        f"streak {streaks.current} (best {streaks.best})."
    )


def _around_board(
    screen: Screen, puzzle: Puzzle, below: list[list[str]], notes: Sequence[str] = ()
) -> list[str]:
    game = puzzle.game
    mode = "" if game.difficulty == "normal" else f"{game.difficulty} mode"
    heading = _bold(
        screen, ", ".join(filter(None, [puzzle.title, f"{len(game.answer)} letters", puzzle.theme, mode]))
    )
    gap = [""] if screen.height > SHORT_WINDOW else []
    footer = [line for section in below if section for line in (*gap, *section)]
    room = screen.height - len(heading) - len(gap) - len(footer) - PROMPT_ROWS
    rows = board(game, screen.palette, screen.width, room, notes)
    if screen.palette.spoken:
        rows = [line for row in rows for line in screen.wrapped(row)]
    return [*heading, *(gap if rows else []), *rows, *footer]


def _bold(screen: Screen, text: str) -> list[str]:
    return [screen.palette.bold(line) for line in screen.wrapped(text)]
