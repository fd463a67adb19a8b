"""A local server for the built site."""

from contextlib import suppress
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from wordworks.errors import UserError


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
