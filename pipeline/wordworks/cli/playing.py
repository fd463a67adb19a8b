"""`wordworks play` and `wordworks scores`."""

import getpass
import sys
from pathlib import Path

import click

from wordworks.cli.options import data_option
from wordworks.errors import printable
from wordworks.terminal import wording

USUAL_GUESSES = 6
MOST_GUESSES = 99
LONGEST_NAME = 40


def _player_name(_context: click.Context, _option: click.Parameter, given: str | None) -> str:
    if given is None:
        try:
            return getpass.getuser()
        except (KeyError, OSError):  # an account with no name, as in some containers
            return "player"
    if not 0 < len(given.strip()) <= LONGEST_NAME:
        raise click.BadParameter(f"a name has 1 to {LONGEST_NAME} characters.")
    return given.strip()


@click.command(help="\n\n".join(["Play Wordle in the terminal.", *wording.RULES]))
@click.option("-g", "--game", is_flag=True, help="Start a game at once, without the menu.")
@click.option("-q", "--quit", "leave", is_flag=True, help="Leave at once.")
@click.option("--length", type=click.IntRange(4, 10), metavar="N", help="Letters in the word.  [default: 5]")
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
def play(
    *,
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
    from wordworks.terminal.leaving import leaving_cleanly

    changes_to_the_word = {
        "--theme": theme is not None,
        "--seed": seed is not None,
        "--guesses": guesses != USUAL_GUESSES,
        "--difficulty easy": difficulty == "easy",
    }
    if daily and (clashes := [option for option, given in changes_to_the_word.items() if given]):
        raise click.UsageError(
            f"The daily is the same for everyone, so it cannot take {wording.listed(clashes)}."
        )
    with leaving_cleanly():
        from wordworks.locations import data_folder
        from wordworks.terminal.keyboard import open_keyboard
        from wordworks.terminal.playing import Conversation
        from wordworks.terminal.puzzles import Choices, Dealer
        from wordworks.terminal.score_file import score_path
        from wordworks.terminal.screen import Screen, choose_palette, tolerate_any_text
        from wordworks.terminal.words import load_words

        if not leave and sys.stdout:  # None when standard output is closed
            tolerate_any_text()
            choices = Choices(length, guesses, difficulty, theme and theme.strip().lower(), daily, seed)
            dealer = Dealer(load_words(data_folder(data)), choices)
            screen = Screen(choose_palette(colour_blind=colour_blind, screen_reader=screen_reader))
            with open_keyboard(screen) as keyboard:
                Conversation(screen, keyboard, dealer, player, score_path()).run(menu=not game)
    click.echo(wording.GOODBYE)


@click.command()
@click.argument("backups", nargs=-1, metavar="[[NAME=]FILE]...")
@data_option
def scores(backups: tuple[str, ...], data: Path | None) -> None:
    """Show the Wordle league.

    Each FILE is a backup from the site. Its games are shown under the file's name, or under NAME, along
    with any that this player has finished here. No game counts twice, and nothing is stored.
    """
    from wordworks import clock
    from wordworks.locations import data_folder
    from wordworks.reading.backup import named_backup
    from wordworks.terminal.league import League, table
    from wordworks.terminal.score_file import score_path
    from wordworks.terminal.screen import tolerate_any_text
    from wordworks.terminal.words import cached_words

    tolerate_any_text()
    league = League()
    league.add_score_file(score_path())
    for argument in backups:
        league.add_backup(*named_backup(argument))
    if players := league.standings():
        # Withdrawn days are too rare to be worth preparing the words for.
        words = cached_words(data_folder(data))
        lines = table(players, clock.now().date(), words.withdrawn if words else lambda _day: False)
        click.echo("\n".join(lines))
    else:
        click.echo("No games have been finished yet. Start one with `wordworks play`.")
    for remark in league.remarks:
        click.echo(printable(remark), err=True)
