"""`wordworks play` and `wordworks scores`."""

import getpass
import json
import sys
from pathlib import Path

import click

from wordworks.kinds.opening import Opener, game_option
from wordworks.support.errors import UserError, printable
from wordworks.support.locations import TEMPLATE, data_folder
from wordworks.support.options import data_option

USUAL_GUESSES = 6
MOST_GUESSES = 99
RULES = json.loads((TEMPLATE / "kinds/wordle/texts/en.json").read_bytes())["terminal"]["rules"]


def _player_name(_context: click.Context, _option: click.Parameter, given: str | None) -> str:
    if given is None:
        try:
            return getpass.getuser()
        except (KeyError, OSError):  # an account with no name, as in some containers
            return "player"
    from wordworks.kinds.wordle.terminal.score_file import LONGEST_NAME

    if not 0 < len(given.strip()) <= LONGEST_NAME:
        raise click.BadParameter(f"a name has 1 to {LONGEST_NAME} characters.")
    return given.strip()


@click.command(
    help="\n\n".join(["Play Wordle in the terminal. GAME is its id, if the site has several.", *RULES])
)
@click.argument("game_id", metavar="[GAME]", required=False)
@click.option("-g", "--game", is_flag=True, help="Start a game at once, without the menu.")
@click.option("-q", "--quit", "leave", is_flag=True, help="Leave at once.")
@click.option("--length", type=click.IntRange(3, 15), metavar="N", help="Letters in the word.  [default: 5]")
@click.option(
    "--guesses",
    type=click.IntRange(1, MOST_GUESSES),
    default=USUAL_GUESSES,
    show_default=True,
    metavar="N",
    help="Guesses allowed.",
)
@click.option(
    "--difficulty",
    type=click.Choice(["easy", "normal", "hard", "strict"], case_sensitive=False),
    default="normal",
    show_default=True,
)
@click.option("--theme", metavar="NAME", help="Draw from one theme, such as animals, food or body.")
@click.option("--daily", is_flag=True, help="Play today's word, the same as on the site.")
@click.option("--seed", type=int, metavar="N", help="Deal the same words in the same order every time.")
@click.option(
    "--player", metavar="NAME", callback=_player_name, help="Whose scores these are.  [default: your login]"
)
@click.option(
    "--colour-blind",
    "--color-blind",
    "--colorblind",
    "colour_blind",
    is_flag=True,
    help="Orange and blue, with symbols.",
)
@click.option("--screen-reader", is_flag=True, help="Give each clue in words.")
@data_option
@click.pass_obj
def play(
    opener: Opener,
    *,
    game_id: str | None,
    game: bool,
    leave: bool,
    length: int | None,
    guesses: int,
    difficulty: str,
    theme: str | None,
    daily: bool,
    seed: int | None,
    player: str,
    colour_blind: bool,
    screen_reader: bool,
    data: Path | None,
) -> None:
    from wordworks.kinds.wordle.terminal.leaving import leaving_cleanly
    from wordworks.kinds.wordle.terminal.wording import listed

    changes_to_the_word = {
        "--theme": theme is not None,
        "--seed": seed is not None,
        "--guesses": guesses != USUAL_GUESSES,
        "--difficulty easy": difficulty == "easy",
    }
    if daily and (clashes := [option for option, given in changes_to_the_word.items() if given]):
        raise click.UsageError(f"The daily is the same for everyone, so it cannot take {listed(clashes)}.")
    goodbye = "Goodbye."
    with leaving_cleanly():
        from wordworks.kinds.wordle.terminal.keyboard import open_keyboard
        from wordworks.kinds.wordle.terminal.playing import Conversation
        from wordworks.kinds.wordle.terminal.puzzles import Choices, Dealer
        from wordworks.kinds.wordle.terminal.score_file import score_path
        from wordworks.kinds.wordle.terminal.screen import Screen, choose_palette, tolerate_any_text
        from wordworks.kinds.wordle.terminal.words import cached_words
        from wordworks.support import clock

        if not leave and sys.stdout:  # None when standard output is closed
            tolerate_any_text()
            choices = Choices(length, guesses, difficulty, theme and theme.strip().lower(), daily, seed)
            if not (words := cached_words(data_folder(data), game_id)):
                from wordworks.kinds.wordle.terminal.preparing import prepare_words

                words = prepare_words(opener, data_folder(data), game_id)
            dealer, goodbye = Dealer(words, choices, clock.now().date()), words.voice.say("goodbye")
            screen = Screen(
                choose_palette(colour_blind=colour_blind, screen_reader=screen_reader), words.voice
            )
            with open_keyboard(screen) as keyboard:
                Conversation(screen, keyboard, dealer, player, score_path(words.game)).run(menu=not game)
    click.echo(goodbye)


@click.command()
@click.argument("backups", nargs=-1, metavar="[[NAME=]FILE]...")
@data_option
@game_option
@click.pass_obj
def scores(opener: Opener, backups: tuple[str, ...], data: Path | None, game_id: str | None) -> None:
    """Show the Wordle league.

    Each FILE is a backup from the site. Its games are shown under the file's name, or under NAME, along
    with any that this player has finished here. No game counts twice, and nothing is stored.
    """
    from wordworks.kinds.wordle.terminal.league import League, table
    from wordworks.kinds.wordle.terminal.score_file import score_path
    from wordworks.kinds.wordle.terminal.screen import tolerate_any_text
    from wordworks.kinds.wordle.terminal.words import cached_words
    from wordworks.reading.backup import named_backup
    from wordworks.support import clock

    tolerate_any_text()
    words = cached_words(data_folder(data), game_id)
    game = words.game if words else _game_to_score(opener, data, game_id)
    league = League(game)
    league.add_score_file(score_path(game))
    for argument in backups:
        league.add_backup(*named_backup(argument))
    if players := league.standings():
        # Withdrawn days are too rare to be worth preparing the words for.
        lines = table(players, clock.now().date(), words.withdrawn if words else lambda _day: False)
        click.echo("\n".join(lines))
    else:
        click.echo("No games have been finished yet. Start one with `wordworks play`.")
    for remark in league.remarks:
        click.echo(printable(remark), err=True)


def _game_to_score(opener: Opener, data: Path | None, game_id: str | None) -> str:
    try:
        with opener.game(data, "wordle", game_id) as scope:
            return str(scope.id)
    except UserError:
        if game_id:
            raise
        return "wordle"  # scores are the player's own, and need no site


COMMANDS = (play, scores)
