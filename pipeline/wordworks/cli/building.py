"""`wordworks init`, `upgrade`, `rename` and `build`."""

import shlex
import sys
from datetime import datetime
from pathlib import Path
from typing import Any

import click

from wordworks.support.errors import printable
from wordworks.support.options import DAY, FILE, FOLDER, data_option, out_option

from_option = click.option(
    "--from", "source", metavar="URL|WHEEL",
    help="Where the workflow installs Wordworks from.  [default: where this copy came from]",
)  # fmt: skip


@click.command()
@click.argument("folder", type=FOLDER, metavar="DIR")
@click.option("--game", "games", multiple=True, metavar="KIND", help="Such as wordle or ladder. Repeatable.")
@click.option(
    "--language", "languages", multiple=True, metavar="CODE", help='Such as es, or "all". Repeatable.'
)
@click.option(
    "--words", type=FILE, help="A spreadsheet or list. The site plays one of its words a day, in order."
)
@click.option("--title", help="The site's name.")
@click.option("--start", type=DAY, help="The day of the first puzzle.  [default: today]")
@click.option("--days", metavar="DAYS", help="Such as mon-fri, or mon,wed,fri.  [default: every day]")
@click.option(
    "--alphabet", metavar="LETTERS", help='Its letters, such as "a b ch d".  [default: those of its words]'
)
@click.option("--dictionary", type=FILE, help="For a language of your own: its word list.")
@from_option
def init(folder: Path, source: str | None, start: datetime | None, **given: Any) -> None:
    """Start a site of your own, with fresh schedules and a GitHub Pages workflow.

    With no options, it has the four default games.
    """
    from wordworks.project.starting.init import make_project
    from wordworks.project.starting.options import InitOptions
    from wordworks.project.starting.origin import origin_of_new_site
    from wordworks.project.starting.workflow import WORKFLOW
    from wordworks.support.progress import Progress

    origin, progress = origin_of_new_site(source), Progress()
    options = InitOptions(start=start and start.date(), **given)
    for line in make_project(folder, origin, options, progress):
        click.echo(printable(line))
    click.echo(printable(f"\nMade {folder / 'data'} and {folder / WORKFLOW}. Next:\n"))
    click.echo(
        printable(f"  cd {shlex.quote(str(folder))}\n  wordworks serve    # then edit data/wordworks.toml")
    )
    if origin.warning:
        progress.warn(origin.warning)


@click.command()
@data_option
@from_option
@click.option("--dry-run", is_flag=True, help="Only show what would change.")
@click.option("--yes", "-y", is_flag=True, help="Do not ask first. Only a terminal is ever asked.")
def upgrade(data: Path | None, source: str | None, dry_run: bool, yes: bool) -> None:
    """Bring a site up to this version: its folder's format, its workflow and its future days."""
    from wordworks.project.upgrade.plan import plan_upgrade
    from wordworks.support.progress import Progress

    progress = Progress()
    plan = plan_upgrade(data, source, progress)
    click.echo(printable("\n".join(plan.lines) or "Nothing to change: this site is up to date."))
    for warning in plan.warnings:
        progress.warn(warning)
    if plan.changes and dry_run:
        click.echo("\nNothing was changed. Run it without --dry-run to do this.")
    elif plan.changes:
        if not yes and sys.stdin and sys.stdin.isatty():
            click.confirm("\nMake these changes?", default=True, abort=True)
        plan.apply()
        click.echo("\nDone. Run `wordworks build`, then commit the changes.")


@click.command()
@click.argument("old")
@click.argument("new")
@data_option
def rename(old: str, new: str, data: Path | None) -> None:
    """Give a game another id. It keeps its schedule, its old address and its players' saved games."""
    from wordworks.project.renaming import rename_game
    from wordworks.project.settings.reader import editable_folder

    rename_game(editable_folder(data), old, new)
    click.echo(printable(f"{old} is now {new}, and {old}/ leads to {new}/. Build, then commit the changes."))


@click.command()
@data_option
@out_option
@click.option("--verbose", "-v", is_flag=True, help="List each step, with its time.")
def build(data: Path | None, out: Path, verbose: bool) -> list[str]:
    """Build words.duckdb and the site."""
    from wordworks.project.building.build import build as run_build
    from wordworks.project.settings.reader import open_project
    from wordworks.site.output import Output
    from wordworks.support.locations import BUNDLED_DATA
    from wordworks.support.progress import Progress

    project, progress, output = open_project(data), Progress(verbose=verbose), Output(out)
    if project.layers.site == BUNDLED_DATA:
        progress.note(
            "This folder has no site, so this builds Wordworks's own. `wordworks init DIR` starts yours."
        )
    built = run_build(project, output, progress)
    source = "bundled with Wordworks" if project.layers.site == BUNDLED_DATA else str(project.layers.site)
    sections = {"Data": [source], **built.summary} | ({"Steps": built.work} if verbose else {})
    sections["Database"] = [f"{output.database} ({output.database.stat().st_size / 1e6:.0f} MB)"]
    sections["Site"] = [
        f"{output.site} ({built.site.offline_gzip_size() / 1e3:,.0f} KB gzipped for offline play)"
    ]
    width = 2 + max(map(len, sections))
    for heading, lines in sections.items():
        for position, line in enumerate(lines):
            click.echo(printable(f"{'' if position else heading:<{width}}{line}"))
    for warning in built.warnings:
        progress.warn(warning)
    return built.warnings
