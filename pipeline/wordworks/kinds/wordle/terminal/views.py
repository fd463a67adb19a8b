"""What the player sees: the menu, the rules, a turn and a result, each as lines for the screen."""

import sys
from collections.abc import Sequence

from wordworks.kinds.wordle.rules import Clue, answers_left, duplicate_note, judge
from wordworks.kinds.wordle.terminal import wording
from wordworks.kinds.wordle.terminal.board import alphabet, board, legend, widest
from wordworks.kinds.wordle.terminal.puzzles import Dealer, Puzzle
from wordworks.kinds.wordle.terminal.screen import Screen
from wordworks.kinds.wordle.terminal.statistics import totals, win_streaks
from wordworks.kinds.wordle.terminal.wording import Voice
from wordworks.kinds.wordle.terminal.words import Card, Vocabulary
from wordworks.reading.backup import Play

PROMPT_ROWS = 2
"""The prompt, and the row that Enter moves to."""
SHORT_WINDOW = 18
SQUARES = {Clue.CORRECT: "🟩", Clue.PRESENT: "🟨", Clue.ABSENT: "⬛"}
PLAIN_SQUARES = {Clue.CORRECT: "#", Clue.PRESENT: "+", Clue.ABSENT: "."}


def welcome(screen: Screen, dealer: Dealer, player: str) -> list[str]:
    voice = screen.voice
    guesses = voice.say("guesses", count=dealer.choices.limit)
    goal = voice.say("dailyGoal" if dealer.choices.daily else "goal", count=dealer.length, guesses=guesses)
    return [
        *_bold(screen, "Wordle"),
        *screen.wrapped(f"{goal} {voice.say('playingAs', player=wording.one_line(player))}\n"),
        *legend(screen.palette, voice, screen.width),
        "",
        f"  -g, --game   {voice.say('startCommand')}",
        f"  -p, --player {voice.say('playerCommand')}",
        f"  -h, --help   {voice.say('helpCommand')}",
        f"  -q, --quit   {voice.say('quitCommand')}",
        "",
    ]


def rules(screen: Screen) -> list[str]:
    text = "\n\n".join([*screen.voice.texts.entries["rules"], screen.voice.say("inAGame")])
    return ["", *screen.wrapped(text), "", *legend(screen.palette, screen.voice, screen.width), ""]


def turn(screen: Screen, puzzle: Puzzle, message: str) -> list[str]:
    game, voice = puzzle.game, screen.voice
    note = duplicate_note(game.guesses[-1], game.answer) if game.guesses else None
    left = voice.say("guessesLeft", count=game.guesses_left)
    status = (
        _bold(screen, f"{message} {left}")
        if message
        else screen.wrapped(f"{voice.word(note)} {left}" if note else left)
    )
    card = puzzle.card or Card("", "", "")
    lengths = [
        str(len(voice.alphabet.for_readers.fold_loosely(part) or "")) for part in card.spelling.split()
    ]
    hints = [card.clue, voice.say("findPhrase", lengths=" + ".join(lengths)) if lengths[1:] else ""]
    prompt = [line for hint in hints if hint for line in screen.wrapped(hint)]
    return _around_board(
        screen, puzzle, [prompt, alphabet(game, screen.palette, voice, screen.width), status]
    )


def result(screen: Screen, puzzle: Puzzle, vocabulary: Vocabulary, message: str) -> list[str]:
    game, voice = puzzle.game, screen.voice
    start, *left = answers_left(game, vocabulary.pool(puzzle.theme))
    notes = [voice.say("answersLeft", count=count) for count in left]
    notes = [note.rjust(max(map(len, notes))) for note in notes]
    if game.won:
        notes[-1] = ""
    outcome = voice.say("youWon", count=len(game.guesses)) if game.won else voice.say("youLost")
    answer, spelling = voice.alphabet.shown(game.answer), vocabulary.spellings.get(game.answer)
    definition = vocabulary.definitions.get(game.answer)
    if puzzle.card:
        spelling, definition = (
            None if puzzle.card.spelling == game.answer else puzzle.card.spelling,
            puzzle.card.meaning,
        )
    verdict = _bold(
        screen, f"{outcome} {voice.say('answerWas', word=f'{answer} ({spelling})' if spelling else answer)}"
    )
    if definition:
        verdict += screen.wrapped(definition)
    counts = voice.say("besideEach", count=start) if any(notes) else ""
    if (
        not screen.palette.spoken
        and widest(board(game, screen.palette, voice, screen.width, 0, notes)) > screen.width
    ):
        each = voice.say("then").join(voice.texts.fill("{count}", count=count) for count in left)
        notes, counts = [], voice.say("leftInTurn", count=start, counts=each)
    sections = [screen.wrapped(counts) if counts else [], verdict, screen.wrapped(message) if message else []]
    return _around_board(screen, puzzle, sections, notes)


def share_grid(screen: Screen, puzzle: Puzzle) -> list[str]:
    """The result without its letters, to copy. A screen reader has heard every clue already."""
    game = puzzle.game
    if screen.palette.spoken or not game.guesses:
        return []
    marks = SQUARES if (sys.stdout.encoding or "").lower().startswith("utf") else PLAIN_SQUARES
    rows = ("".join(marks[clue] for clue in judge(guess, game.answer)) for guess in game.guesses)
    return [
        "",
        *screen.wrapped(f"{puzzle.title} {len(game.guesses) if game.won else 'X'}/{game.limit}"),
        *rows,
        "",
    ]


def record(voice: Voice, player: str, history: Sequence[Play]) -> str:
    figures, streaks = totals(history), win_streaks(history)
    values = {"rate": figures.win_rate, "streak": streaks.current, "best": streaks.best}
    return voice.say("record", player=wording.one_line(player), count=figures.played, **values)


def _around_board(
    screen: Screen, puzzle: Puzzle, below: list[list[str]], notes: Sequence[str] = ()
) -> list[str]:
    game, voice = puzzle.game, screen.voice
    mode = "" if game.difficulty == "normal" else voice.texts.entries["modes"][game.difficulty]
    theme = voice.texts.entries["themes"].get(puzzle.theme)
    heading = _bold(
        screen,
        ", ".join(filter(None, [puzzle.title, voice.say("letters", count=len(game.answer)), theme, mode])),
    )
    gap = [""] if screen.height > SHORT_WINDOW else []
    footer = [line for section in below if section for line in (*gap, *section)]
    room = screen.height - len(heading) - len(gap) - len(footer) - PROMPT_ROWS
    rows = board(game, screen.palette, voice, screen.width, room, notes)
    if screen.palette.spoken:
        rows = [line for row in rows for line in screen.wrapped(row)]
    return [*heading, *(gap if rows else []), *rows, *footer]


def _bold(screen: Screen, text: str) -> list[str]:
    return [screen.palette.bold(line) for line in screen.wrapped(text)]
