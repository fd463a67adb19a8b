"""`wordworks schedule`."""

from datetime import datetime, timedelta
from pathlib import Path

import click

from wordworks.support.errors import printable
from wordworks.support.options import DAY, data_option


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
def show(game: str | None, data: Path | None, start: datetime | None, days: int) -> None:
    """Show the coming puzzles of one GAME, or of all."""
    from wordworks.project.assembly import open_tables
    from wordworks.project.settings import open_project
    from wordworks.schedule.listing import listing
    from wordworks.support.clock import now
    from wordworks.support.progress import Progress
    from wordworks.support.tabular import aligned

    project, first = open_project(data), (start or now()).date()
    wanted = [first + timedelta(days=offset) for offset in range(min(days, (first.max - first).days + 1))]
    with open_tables(project, Progress()) as tables:
        for each in [project.game(game)] if game else project.games:
            click.echo(f"{each.id}\n{aligned(listing(tables.of_game(each), wanted), '  ')}")


@schedule.command()
@click.argument("game")
@click.argument("day", type=DAY, metavar="DAY")
@click.argument("values", nargs=-1, required=True)
@data_option
def pin(game: str, day: datetime, values: tuple[str, ...], data: Path | None) -> None:
    """Choose a future day's puzzle. GAME is a game's id, and VALUES are the cells of its schedule.

    \b
      wordworks schedule pin wordle 2027-02-14 heart
      wordworks schedule pin biggest 2027-02-14 1 4 9 13 2
      wordworks schedule pin cacaple 2027-02-14 [TARGET] rose
      wordworks schedule pin proxle 2027-02-14 love [SLOT]
    """
    from wordworks.project.assembly import open_tables
    from wordworks.project.settings import editable_folder, open_project
    from wordworks.schedule.pin import pin_puzzle
    from wordworks.support.progress import Progress

    project, progress = open_project(editable_folder(data)), Progress()
    chosen = project.game(game)
    with open_tables(project, progress) as tables:
        others = pin_puzzle(tables.of_game(chosen), day.date(), list(values))
    click.echo(printable(f"{chosen.id}: {day.date()} is now {' '.join(values)}"))
    if others:
        progress.warn(f"the same puzzle is also on {', '.join(map(str, others[:5]))}.")


@schedule.command()
@data_option
@click.option(
    "--start", type=DAY, help="The day of puzzle 1, for a schedule that does not exist yet.  [default: today]"
)
@click.option("--until", type=DAY, help="The last day to fill.  [default: the end of the year after next]")
def update(data: Path | None, start: datetime | None, until: datetime | None) -> None:
    """Add days, and replace future days that can no longer be played."""
    from wordworks.project.schedules import update_schedules
    from wordworks.project.settings import editable_folder, open_project
    from wordworks.support.progress import Progress

    project, progress = open_project(editable_folder(data)), Progress()
    changes, warnings = update_schedules(project, progress, start and start.date(), until and until.date())
    for name, change in changes.items():
        counts = f"days added: {change.days_added}, puzzles replaced: {len(change.replaced)}"
        click.echo(printable(f"{name}: {counts}{change.replacements}"))
    for warning in warnings:
        progress.warn(warning)
