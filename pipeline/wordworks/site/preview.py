"""A local server for the built site, and the watch that keeps it fresh."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from watchfiles import DefaultFilter, watch

from wordworks.support.errors import UserError
from wordworks.support.locations import SQL, TEMPLATE


def changes(data: Path, out: Path, on_watching: Callable[[], None]) -> Iterator[list[str]]:
    """Yields the names of changed sources, for ever. `on_watching` is called once no change can be missed."""
    ignoring_output = DefaultFilter(ignore_paths=[f"{out.resolve()}{os.sep}"])
    batches = watch(
        data.resolve(), TEMPLATE, SQL, watch_filter=ignoring_output, rust_timeout=200, yield_on_timeout=True
    )
    for count, batch in enumerate(batches):
        if count == 0:
            on_watching()
        if batch:
            yield sorted({Path(path).name for _, path in batch})


def preview_server(site: Path, host: str, port: int, base: str = "/") -> ThreadingHTTPServer:
    """Serves the site under `base`, which starts and ends with a slash."""

    class Handler(SimpleHTTPRequestHandler):
        extensions_map = {".webmanifest": "application/manifest+json", ".js": "text/javascript"}

        def __init__(self, *arguments: Any) -> None:
            # Browsers drop connections as a matter of course.
            with suppress(ConnectionError):
                super().__init__(*arguments, directory=site)

        def send_head(self) -> Any:
            if self.path.startswith(base):
                # Whole seconds are too coarse to tell two quick builds apart.
                del self.headers["If-Modified-Since"]
                return super().send_head()
            if self.path in ("/", base[:-1]):
                self.send_response(HTTPStatus.FOUND)
                self.send_header("Location", base)
                self.end_headers()
            else:
                self.send_error(HTTPStatus.NOT_FOUND)
            return None

        def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
            page = site / "404.html"
            if code == HTTPStatus.NOT_FOUND and page.is_file():
                self.error_message_format = page.read_text(encoding="utf-8").replace("%", "%%")
            super().send_error(code, message, explain)

        def list_directory(self, _: Any) -> None:
            self.send_error(HTTPStatus.NOT_FOUND)

        def translate_path(self, path: str) -> str:
            return super().translate_path(path[len(base) - 1 :])

        def end_headers(self) -> None:
            self.send_header("Cache-Control", "no-cache")
            super().end_headers()

        def log_message(self, *_: Any) -> None:
            pass

    try:
        return ThreadingHTTPServer((host, port), Handler)
    except OSError as error:
        raise UserError(
            f"cannot listen on {host}:{port}: {error.strerror}.",
            remedy="Choose another with --port or --host.",
        ) from None
