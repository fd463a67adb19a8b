"""`wordworks schedule`."""

from datetime import datetime
from pathlib import Path

import click

from wordworks.cli.options import DAY, data_option
from wordworks.errors import printable


@click.group()
def schedule() -> None:
    """Look after the daily puzzles."""


@schedule.command()
@data_option
@click.option(
    "--start", type=DAY, help="The day of puzzle 1, for a schedule that does not exist yet.  [default: today]"
)
@click.option("--until", type=DAY, help="The last day to fill.  [default: the end of the year after next]")
def update(data: Path | None, start: datetime | None, until: datetime | None) -> None:
    """Add days, and replace future days that can no longer be played."""
    from wordworks.assembly import open_editable_project, open_warehouse
    from wordworks.games import enabled_games
    from wordworks.progress import Progress
    from wordworks.schedule.update import update_schedule

    progress = Progress()
    with open_warehouse(open_editable_project(data), progress) as warehouse:
        for game in enabled_games(warehouse.project.config):
            with progress.step(f"Plan {game.name}"):
                change = update_schedule(
                    warehouse, game.name, game.schedule, start and start.date(), until and until.date()
                )
            click.echo(f"{game.name}: days added: {change.days_added}, replaced: {len(change.replaced)}")
            for slot in change.replaced:
                before, after = (" ".join(side[slot]) for side in (change.before, change.after))
                click.echo(printable(f"  {slot.day}  {before} → {after}"))
