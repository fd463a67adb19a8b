"""`wordworks init`, `build` and `serve`."""

import shlex
import threading
from contextlib import suppress
from pathlib import Path

import click

from wordworks.cli.options import FOLDER, data_option, out_option
from wordworks.errors import UserError, printable


@click.command()
@click.argument("folder", type=FOLDER, metavar="DIR")
@click.option(
    "--from", "source", metavar="URL|WHEEL",
    help="Where the workflow installs Wordworks from.  [default: where this copy came from]",
)  # fmt: skip
def init(folder: Path, source: str | None) -> None:
    """Start a site of your own, with fresh schedules and a GitHub Pages workflow."""
    from wordworks.origin import find_origin
    from wordworks.progress import Progress
    from wordworks.scaffold import WORKFLOW, make_project

    origin, progress = find_origin(source), Progress()
    make_project(folder, origin, progress)
    click.echo(printable(f"\nMade {folder / 'data'} and {folder / WORKFLOW}. Next:\n"))
    click.echo(
        printable(f"  cd {shlex.quote(str(folder))}\n  wordworks serve    # then edit data/wordworks.toml")
    )
    if origin.is_local:
        progress.warn(
            f"GitHub cannot reach {origin.requirement}. Set WORDWORKS in {WORKFLOW} to a public URL."
        )


@click.command()
@data_option
@out_option
@click.option("--strict", is_flag=True, help="Fail rather than leave out a game that cannot be built.")
def build(data: Path | None, out: Path, strict: bool) -> None:
    """Build words.duckdb and the site."""
    from wordworks.assembly import open_project
    from wordworks.build import build as run_build
    from wordworks.locations import BUNDLED_DATA
    from wordworks.output import Output
    from wordworks.progress import Progress

    project, progress, output = open_project(data), Progress(), Output(out)
    built = run_build(project, output, progress, strict=strict)
    source = "bundled with Wordworks" if project.folder == BUNDLED_DATA else str(project.folder)
    sections = {"Data": [source], "English": built.dataset.summary}
    sections |= {name.capitalize(): game.export.summary for name, game in built.dataset.games.items()}
    sections["Database"] = [f"{output.database} ({output.database.stat().st_size / 1e6:.0f} MB)"]
    sections["Site"] = [
        f"{output.site} ({built.site.offline_gzip_size() / 1e3:,.0f} KB gzipped for offline play)"
    ]
    click.echo()
    for heading, lines in sections.items():
        for position, line in enumerate(lines):
            click.echo(f"{'' if position else heading:<10}{printable(line)}")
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
    """Preview the site, and rebuild it whenever its sources change."""
    from wordworks.locations import data_folder
    from wordworks.output import Output
    from wordworks.preview import changes, preview_server

    base = f"/{base.strip('/')}/".replace("//", "/")
    with preview_server(Output(out).site, host, port, base) as server, suppress(KeyboardInterrupt):
        context.invoke(build, data=data, out=out)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        announcement = f"\nServing http://{host}:{server.server_port}{base}  (Ctrl+C stops)"
        for changed in changes(data_folder(data), out, lambda: click.echo(announcement)):
            click.echo(printable(f"\nChanged: {', '.join(changed[:5])}"))
            try:
                context.invoke(build, data=data, out=out)
            except UserError as error:
                click.echo(printable(f"Error: {error}\nStill serving the last good build."), err=True)
