"""A local server for the built site. It adds a script to each page, which reloads it or shows a build's error."""

import io
import json
import os
import re
import secrets
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from html import escape
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlsplit

from watchfiles import DefaultFilter, watch

from wordworks.support.errors import UserError
from wordworks.support.locations import BUNDLED_DATA, SQL, TEMPLATE

SCRIPT, STATE = ".preview/script.js", ".preview/state.json"


LONGEST_FORM = 20_000
THIS_MACHINE = ("127.0.0.1", "localhost", "::1")


class Outcome(NamedTuple):
    text: str
    was_refused: bool = False


@dataclass
class Preview:
    """What the open pages are told."""

    review: Callable[[int | None, str | None], str]
    """Makes the review page for so many weeks. With a token, it has forms."""
    edit: Callable[[Mapping[str, str]], str]
    bundles: dict[str, str] = field(default_factory=dict)
    build: str = ""
    error: str | None = None
    warnings: list[str] = field(default_factory=list)
    outcome: Outcome | None = None
    """Of the review page's latest change."""
    token: str = field(default_factory=secrets.token_hex)
    busy: "threading.Lock" = field(default_factory=threading.Lock)
    """Held while the site's files are being read or changed."""

    def succeed(self, warnings: list[str], bundles: dict[str, str]) -> None:
        self.warnings, self.bundles, self.build, self.error = warnings, bundles, secrets.token_hex(), None


class _Server(ThreadingHTTPServer):
    # On Windows, this would let a second server take the same port.
    allow_reuse_address = os.name != "nt"


def changes(data: Path, out: Path, on_watching: Callable[[], None]) -> Iterator[list[str]]:
    """Yields the names of changed sources, for ever. `on_watching` is called once no change can be missed."""
    ignoring_output = DefaultFilter(ignore_paths=[f"{out.resolve()}{os.sep}"])
    folders = {data.resolve(), BUNDLED_DATA, TEMPLATE, SQL}
    batches = watch(*folders, watch_filter=ignoring_output, rust_timeout=200, yield_on_timeout=True)
    for count, batch in enumerate(batches):
        if count == 0:
            on_watching()
        if batch:
            yield sorted({Path(path).name for _, path in batch})


def preview_server(
    site: Path, preview: Preview, host: str, port: int, base: str = "/"
) -> ThreadingHTTPServer:
    """Serves the site under `base`, which starts and ends with a slash."""

    class Handler(SimpleHTTPRequestHandler):
        extensions_map = {".webmanifest": "application/manifest+json", ".js": "text/javascript"}

        def __init__(self, *arguments: Any) -> None:
            # Browsers drop connections as a matter of course.
            with suppress(ConnectionError):
                super().__init__(*arguments, directory=site)

        def send_head(self) -> Any:
            if self.path in ("/", base[:-1], f"{base}review") and self.path != base:
                self.send_response(HTTPStatus.FOUND)
                self.send_header("Location", f"{self.path}/" if self.path == f"{base}review" else base)
                return self.end_headers()
            if not self.path.startswith(base):
                return self.send_error(HTTPStatus.NOT_FOUND)
            name = urlsplit(self.path).path[len(base) :]
            if name == STATE:
                return self._send(
                    json.dumps({"build": preview.build, "error": preview.error}), "application/json"
                )
            if source := {SCRIPT: "preview/main.js", "sw.js": "preview/service-worker.js"}.get(name):
                return self._send(preview.bundles[source], "text/javascript")
            if name == "review/":
                return self._send(self._live(self._review()), "text/html")
            page = Path(self.translate_path(self.path))
            page = page / "index.html" if name[-1:] in "/" else page
            if page.suffix == ".html" and page.is_file():
                return self._send(self._live(page.read_text(encoding="utf-8", errors="replace")), "text/html")
            # Whole seconds are too coarse to tell two quick builds apart.
            del self.headers["If-Modified-Since"]
            return super().send_head()

        def do_POST(self) -> None:
            """Another site's page can send a form here too, but not with this origin and token."""
            size = self.headers.get("Content-Length", "")
            body = self.rfile.read(int(size)) if size.isdecimal() and int(size) < LONGEST_FORM else b""
            form = dict(parse_qsl(body.decode(errors="replace"), keep_blank_values=True))
            is_own_page = (
                self.headers["Origin"] == f"http://{self.headers['Host']}"
                and urlsplit(self.path).path == f"{base}review/"
            )
            if not (
                is_own_page
                and self._is_local()
                and secrets.compare_digest(form.get("token", "").encode(), preview.token.encode())
            ):
                return self.send_error(
                    HTTPStatus.FORBIDDEN, "Changes come only from the review page on this machine"
                )
            with preview.busy:
                try:
                    preview.outcome = Outcome(preview.edit(form))
                except (UserError, OSError) as error:
                    preview.outcome = Outcome(str(error)[:1].upper() + str(error)[1:], was_refused=True)
            self.send_response(HTTPStatus.SEE_OTHER)
            self.send_header("Location", self.path)
            return self.end_headers()

        def _is_local(self) -> bool:
            """The name counts too: another site's could be pointed at this machine."""
            name = re.sub(r":\d+$", "", self.headers.get("Host", "")).strip("[]")
            return self.client_address[0] in THIS_MACHINE and name in THIS_MACHINE

        def _review(self) -> str:
            weeks = re.search(r"[?&]weeks=(\d{1,3})", self.path)
            try:
                with preview.busy:
                    return preview.review(
                        int(weeks[1]) if weeks else None, preview.token if self._is_local() else None
                    )
            except (UserError, OSError) as error:
                return f"<!doctype html><title>Review</title><body><pre>{escape(str(error))}</pre></body>"

        def _live(self, html: str) -> str:
            script = f'<script src="{base}{SCRIPT}" data-build="{preview.build}"></script>'
            html = html.replace("; script-src ", "; script-src 'self' ", 1)
            return f"{script}</body>".join(html.rsplit("</body>", 1))

        def _send(self, text: str, content_type: str) -> io.BytesIO:
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", f"{content_type}; charset=utf-8")
            self.send_header("Content-Length", str(len(body := text.encode())))
            self.end_headers()
            return io.BytesIO(body)

        def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
            page = site / "404.html"
            if code == HTTPStatus.NOT_FOUND and page.is_file():
                self.error_message_format = self._live(page.read_text(encoding="utf-8")).replace("%", "%%")
            super().send_error(code, message, explain)

        def list_directory(self, _: Any) -> None:
            self.send_error(HTTPStatus.NOT_FOUND)

        def translate_path(self, path: str) -> str:
            return super().translate_path(path[len(base) - 1 :])

        def end_headers(self) -> None:
            self.send_header("Cache-Control", "no-cache")
            if "review" in self.path:
                self.send_header("X-Frame-Options", "DENY")
            super().end_headers()

        def log_message(self, *_: Any) -> None:
            pass

    try:
        return _Server((host, port), Handler)
    except OSError as error:
        raise UserError(
            f"cannot listen on {host}:{port}: {error.strerror}.",
            remedy="Choose another with --port or --host.",
        ) from None
