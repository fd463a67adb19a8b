"""`wordworks build` and `wordworks serve`."""

from contextlib import suppress
from pathlib import Path

import click

from wordworks.cli.options import data_option, out_option
from wordworks.errors import printable


@click.command()
@data_option
@out_option
@click.option("--strict", is_flag=True, help="Fail rather than leave out a game that cannot be built.")
def build(data: Path | None, out: Path, strict: bool) -> None:
    """Build words.duckdb and the site."""
    from wordworks.assembly import open_project
    from wordworks.build import build as run_build
    from wordworks.output import Output
    from wordworks.progress import Progress

    progress, output = Progress(), Output(out)
    built = run_build(open_project(data), output, progress, strict=strict)
    sections = {"English": built.dataset.summary}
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
    """Build the site if need be, and preview it."""
    from wordworks.output import Output
    from wordworks.preview import preview_server

    base = f"/{base.strip('/')}/".replace("//", "/")
    with preview_server(Output(out).site, host, port, base) as server, suppress(KeyboardInterrupt):
        context.invoke(build, data=data, out=out)
        click.echo(f"\nServing http://{host}:{server.server_port}{base}  (Ctrl+C stops)")
        server.serve_forever()
