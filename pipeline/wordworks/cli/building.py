"""`wordworks init`, `build` and `serve`."""

import shlex
import sys
import threading
from contextlib import suppress
from pathlib import Path

import click

from wordworks.support.errors import UserError, printable
from wordworks.support.options import FOLDER, data_option, out_option

from_option = click.option(
    "--from", "source", metavar="URL|WHEEL",
    help="Where the workflow installs Wordworks from.  [default: where this copy came from]",
)  # fmt: skip


@click.command()
@click.argument("folder", type=FOLDER, metavar="DIR")
@from_option
def init(folder: Path, source: str | None) -> None:
    """Start a site of your own, with fresh schedules and a GitHub Pages workflow."""
    from wordworks.project.init import make_project
    from wordworks.project.origin import find_origin
    from wordworks.project.workflow import WORKFLOW
    from wordworks.support.progress import Progress

    origin, progress = find_origin(source), Progress()
    make_project(folder, origin, progress)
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
@data_option
@out_option
@click.option("--strict", is_flag=True, help="Fail rather than leave out a game that cannot be built.")
def build(data: Path | None, out: Path, strict: bool) -> None:
    """Build words.duckdb and the site."""
    from wordworks.project.build import build as run_build
    from wordworks.project.settings import open_project
    from wordworks.site.output import Output
    from wordworks.support.locations import BUNDLED_DATA
    from wordworks.support.progress import Progress

    project, progress, output = open_project(data), Progress(), Output(out)
    built = run_build(project, output, progress, strict=strict)
    source = "bundled with Wordworks" if project.layers.site == BUNDLED_DATA else str(project.layers.site)
    sections = {"Data": [source], **built.summary}
    sections["Cache"] = built.work
    sections["Database"] = [f"{output.database} ({output.database.stat().st_size / 1e6:.0f} MB)"]
    sections["Site"] = [
        f"{output.site} ({built.site.offline_gzip_size() / 1e3:,.0f} KB gzipped for offline play)"
    ]
    click.echo()
    width = 2 + max(map(len, sections))
    for heading, lines in sections.items():
        for position, line in enumerate(lines):
            click.echo(printable(f"{'' if position else heading:<{width}}{line}"))
    for warning in built.warnings:
        progress.warn(warning)


@click.command()
@data_option
@out_option
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option(
    "--base", default="/", show_default=True, help="Serve under this sub-path, as GitHub Pages would."
)
@click.pass_context
def serve(context: click.Context, data: Path | None, out: Path, host: str, port: int, base: str) -> None:
    """Preview the site. Open pages reload by themselves whenever its sources change."""
    from wordworks.site.bundle import bundle
    from wordworks.site.output import Output
    from wordworks.site.preview import Preview, changes, preview_server
    from wordworks.sources.packages import Packages
    from wordworks.support.locations import data_folder
    from wordworks.support.progress import Progress

    base = f"/{base.strip('/')}/".replace("//", "/")
    preview = Preview()

    def rebuild() -> None:
        context.invoke(build, data=data, out=out)
        preview.succeed(bundle(Packages(Progress())))

    with preview_server(Output(out).site, preview, host, port, base) as server, suppress(KeyboardInterrupt):
        rebuild()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        announcement = f"\nServing http://{host}:{server.server_port}{base}  (Ctrl+C stops)"
        for changed in changes(data_folder(data), out, lambda: click.echo(announcement)):
            click.echo(printable(f"\nChanged: {', '.join(changed[:5])}"))
            try:
                rebuild()
            except (UserError, OSError) as error:
                preview.error = str(error)
                click.echo(printable(f"Error: {error}\nStill serving the last good build."), err=True)
