"""`wordworks schedule`."""

from datetime import datetime
from pathlib import Path

import click

from wordworks.support.errors import printable
from wordworks.support.options import DAY, data_option

unpublished_option = click.option(
    "--unpublished", is_flag=True, help="Nobody has played yet, so days that have begun may change too."
)


@click.group()
def schedule() -> None:
    """Look after the daily puzzles."""


@schedule.command()
@click.argument("game", required=False)
@data_option
@click.option("--start", type=DAY, help="The first day to show.  [default: today]")
@click.option(
    "--days", type=click.IntRange(1, 36_500), default=7, show_default=True, help="How many days to show."
)
@click.option("--brief", is_flag=True, help="One line a day, without definitions and solutions.")
def show(game: str | None, data: Path | None, start: datetime | None, days: int, brief: bool) -> None:
    """Show the coming puzzles of one GAME, or of all, with their definitions, difficulty and solutions."""
    from wordworks.project.scheduling.schedules import review_schedules
    from wordworks.project.settings.reader import open_project
    from wordworks.support.progress import Progress
    from wordworks.support.tabular import aligned

    project = open_project(data)
    games = [project.game(game)] if game else project.games
    for each, reviewed in review_schedules(project, games, start and start.date(), days, Progress()):
        columns = each.kind.schedule(each.settings).columns
        rows = [
            [day.day, day.number or "", *(day.cells or [""] * len(columns)), "; ".join(day.remarks)]
            for day in reviewed
        ]
        heading, *lines = aligned([["day", "no.", *columns, ""], *rows], "  ").split("\n")
        click.echo(f"{each.id}\n{heading}")
        for line, day in zip(lines, reviewed, strict=True):
            click.echo(printable("\n      ".join([line, *([] if brief else day.details)])))


@schedule.command()
@click.argument("game")
@click.argument("day", type=DAY, metavar="DAY")
@click.argument("values", nargs=-1, required=True)
@data_option
@unpublished_option
def pin(game: str, day: datetime, values: tuple[str, ...], data: Path | None, unpublished: bool) -> None:
    """Choose a future day's puzzle. GAME is a game's id, and VALUES are the cells of its schedule.

    \b
      wordworks schedule pin wordle 2027-02-14 heart
      wordworks schedule pin biggest 2027-02-14 1 4 9 13 2
      wordworks schedule pin cacaple 2027-02-14 [TARGET] rose
      wordworks schedule pin proxle 2027-02-14 love [SLOT]
    """
    from wordworks.project.building.scopes import open_tables
    from wordworks.project.settings.reader import editable_folder, open_project
    from wordworks.schedule.pin import pin_puzzle
    from wordworks.support.progress import Progress

    project, progress = open_project(editable_folder(data)), Progress()
    chosen = project.game(game)
    with open_tables(project, progress) as tables:
        others = pin_puzzle(tables.of_game(chosen), day.date(), list(values), unpublished=unpublished)
    click.echo(printable(f"{chosen.id}: {day.date()} is now {' '.join(values)}"))
    if others:
        progress.warn(f"the same puzzle is also on {', '.join(map(str, others[:5]))}.")


@schedule.command()
@click.argument("game")
@click.argument("day", type=DAY, metavar="DAY")
@click.argument("other", type=DAY, metavar="DAY")
@data_option
@unpublished_option
def swap(game: str, day: datetime, other: datetime, data: Path | None, unpublished: bool) -> None:
    """Exchange the puzzles of two future days."""
    from wordworks.project.building.scopes import open_tables
    from wordworks.project.settings.reader import editable_folder, open_project
    from wordworks.schedule.pin import swap_days
    from wordworks.support.progress import Progress

    project = open_project(editable_folder(data))
    chosen = project.game(game)
    with open_tables(project, Progress()) as tables:
        swapped = swap_days(tables.of_game(chosen), day.date(), other.date(), unpublished=unpublished)
    for each, cells in swapped.items():
        click.echo(printable(f"{chosen.id}: {each} is now {' '.join(cells)}"))


@schedule.command()
@click.argument("game", required=False)
@data_option
@click.option(
    "--start", type=DAY, help="The day of puzzle 1, for a new or restarted schedule.  [default: today]"
)
@click.option(
    "--until",
    type=DAY,
    help="The last day to fill.  [default: the end of the year after next, once less than a year is left]",
)
@unpublished_option
@click.option(
    "--restart", is_flag=True, help="Deal every day again. Once a day has begun, it needs --unpublished."
)
def update(
    game: str | None,
    data: Path | None,
    start: datetime | None,
    until: datetime | None,
    unpublished: bool,
    restart: bool,
) -> None:
    """Bring the future days of one GAME, or of all, into line with its words and settings."""
    from wordworks.project.scheduling.schedules import update_schedules
    from wordworks.project.settings.reader import editable_folder, open_project
    from wordworks.schedule.update import Request
    from wordworks.support.progress import Progress

    project, progress = open_project(editable_folder(data)), Progress()
    request = Request(start and start.date(), until and until.date(), unpublished, restart)
    games = [project.game(game)] if game else None
    changes, warnings = update_schedules(project, progress, request, games=games)
    for name, change in changes.items():
        click.echo(printable(f"{name}: {change.report}"))
    if start and not restart and all(change.before for change in changes.values()):
        warnings.append(
            "--start changed nothing, as every schedule has a first day. --restart would move it."
        )
    for warning in warnings:
        progress.warn(warning)
