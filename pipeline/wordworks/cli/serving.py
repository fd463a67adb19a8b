"""`wordworks serve`."""

import threading
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import click

from wordworks.cli.building import build
from wordworks.support.errors import UserError, printable
from wordworks.support.options import data_option, out_option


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
    """Preview the site. It keeps the schedules up to date, and open pages reload after every change."""
    from wordworks.project.scheduling.review_edits import apply_edit
    from wordworks.project.scheduling.review_page import review_page
    from wordworks.project.scheduling.schedules import update_schedules
    from wordworks.project.settings.reader import editable_folder, open_project
    from wordworks.schedule.update import Request
    from wordworks.site.bundle import bundle
    from wordworks.site.output import Output
    from wordworks.site.preview import Preview, changes, preview_server
    from wordworks.sources.packages import Packages
    from wordworks.support.locations import BUNDLED_DATA, data_folder
    from wordworks.support.progress import Progress

    base, progress = f"/{base.strip('/')}/".replace("//", "/"), Progress()
    is_editable = data is not None or data_folder() != BUNDLED_DATA
    remarks: list[str] = []

    def page(weeks: int | None, token: str | None) -> str:
        warnings = list(dict.fromkeys([*remarks, *preview.warnings]))
        return review_page(
            open_project(data), weeks, token if is_editable else None, warnings, preview.outcome
        )

    def edit(form: Mapping[str, str]) -> str:
        return apply_edit(open_project(editable_folder(data)), form)

    preview = Preview(page, edit)

    def rebuild() -> None:
        with preview.busy:
            if is_editable:
                updates, warnings = update_schedules(
                    open_project(data), Progress(quiet=True), Request(extends=False)
                )
                # Writing them is itself a change, and the next round has nothing to say.
                if reports := [
                    f"{game}: {update.report}" for game, update in updates.items() if update.wrote
                ]:
                    remarks[:] = [
                        *reports,
                        *(each for each in warnings if not each.startswith(str(data_folder(data)))),
                    ]
                    click.echo(printable("\n".join(remarks)))
            preview.succeed(context.invoke(build, data=data, out=out), bundle(Packages(progress)))

    with preview_server(Output(out).site, preview, host, port, base) as server, suppress(KeyboardInterrupt):
        rebuild()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://{host}:{server.server_port}{base}"
        announcement = f"\nThe coming puzzles are at {url}review/\nServing {url}  (Ctrl+C stops)"
        for changed in changes(data_folder(data), out, lambda: click.echo(announcement)):
            click.echo(printable(f"\nChanged: {', '.join(changed[:5])}"))
            try:
                rebuild()
            except (UserError, OSError) as error:
                preview.error = str(error)
                click.echo(printable(f"Error: {error}\nStill serving the last good build."), err=True)
