"""`wordworks schedule`."""

from datetime import datetime, timedelta
from pathlib import Path

import click

from wordworks.cli.options import DAY, data_option
from wordworks.errors import printable

REPLACEMENTS_SHOWN = 20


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
    from wordworks.assembly import open_project, open_warehouse
    from wordworks.clock import now
    from wordworks.games import enabled_games, game_named
    from wordworks.progress import Progress
    from wordworks.schedule.listing import listing
    from wordworks.tabular import aligned

    project, first = open_project(data), (start or now()).date()
    wanted = [first + timedelta(days=offset) for offset in range(min(days, (first.max - first).days + 1))]
    with open_warehouse(project, Progress()) as warehouse:
        for each in [game_named(game)] if game else enabled_games(project.config):
            click.echo(f"{each.name}\n{aligned(listing(warehouse, each.name, each.schedule, wanted), '  ')}")


@schedule.command()
@click.argument("game")
@click.argument("day", type=DAY, metavar="DAY")
@click.argument("values", nargs=-1, required=True)
@data_option
def pin(game: str, day: datetime, values: tuple[str, ...], data: Path | None) -> None:
    """Choose a future day's puzzle.

    \b
      wordworks schedule pin wordle 2027-02-14 heart
      wordworks schedule pin biggest 2027-02-14 1 4 9 13 2
      wordworks schedule pin cacaple 2027-02-14 [TARGET] rose
      wordworks schedule pin proxle 2027-02-14 love [SLOT]
    """
    from wordworks.assembly import open_editable_project, open_warehouse
    from wordworks.games import game_named
    from wordworks.progress import Progress
    from wordworks.schedule.pin import pin_puzzle

    chosen, progress = game_named(game), Progress()
    with open_warehouse(open_editable_project(data), progress) as warehouse:
        others = pin_puzzle(warehouse, chosen.name, chosen.schedule, day.date(), list(values))
    click.echo(printable(f"{chosen.name}: {day.date()} is now {' '.join(values)}"))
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
    from wordworks.assembly import open_editable_project, update_schedules
    from wordworks.progress import Progress
    from wordworks.tabular import and_more

    changes = update_schedules(
        open_editable_project(data), Progress(), start and start.date(), until and until.date()
    )
    for name, change in changes.items():
        lines = [f"{name}: days added: {change.days_added}, puzzles replaced: {len(change.replaced)}"]
        for slot in change.replaced[:REPLACEMENTS_SHOWN]:
            before, after = (" ".join(side[slot]) for side in (change.before, change.after))
            lines.append(printable(f"  {slot.day}  {before} → {after}"))
        click.echo("\n".join(lines) + and_more(len(change.replaced), REPLACEMENTS_SHOWN))
