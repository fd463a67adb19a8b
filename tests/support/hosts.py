"""Local imitations of the two main hosts."""

import gzip
import mimetypes
import re
import threading
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

COMPRESSED = re.compile("text|json|javascript|xml")


@cache
def gzipped(content):
    return gzip.compress(content, 6)


class GitHubPages:
    """Serves under a sub-path, lets everything be cached for ten minutes, and adds a folder's slash."""

    base = "/my-games/"

    def __init__(self, site):
        self.site = site
        self.requests, self.has_stopped = [], False
        self.fails = lambda path: False
        host = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                if host.has_stopped:  # a browser opens connections before it needs them
                    return
                status, headers, body = host.answer(urlsplit(self.path).path)
                if "gzip" in self.headers.get("Accept-Encoding", "") and COMPRESSED.search(
                    headers.get("Content-Type", "")
                ):
                    body, headers["Content-Encoding"] = gzipped(body), "gzip"
                with suppress(ConnectionError):
                    self.send_response(status)
                    for name, value in {**headers, "Content-Length": len(body)}.items():
                        self.send_header(name, value)
                    self.end_headers()
                    self.wfile.write(body if self.command == "GET" else b"")

            do_HEAD = do_GET

            def log_message(self, *_):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler, bind_and_activate=False)
        self.server.request_queue_size = 64
        self.server.server_bind()
        self.server.server_activate()
        self.url = f"http://127.0.0.1:{self.server.server_port}{self.base}"
        threading.Thread(target=self.server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self.has_stopped = True
        self.server.shutdown()
        self.server.server_close()

    def answer(self, path):
        name = path.removeprefix(self.base)
        self.requests.append(name)
        if not path.startswith(self.base) or self.fails(name):
            return 503, {}, b""
        if location := self.redirect(name):
            return 308, {"Location": self.base + location.removeprefix("./")}, b""
        file = self.site / name / "index.html" if (self.site / name).is_dir() else self.site / name
        status, file = (200, file) if file.is_file() else self.missing()
        body = file.read_bytes() if file.is_file() else b""
        headers = {"Content-Type": mimetypes.guess_type(file)[0] or "application/octet-stream"}
        return status, headers | self.headers(name), body

    def redirect(self, name):
        return f"{name}/" if name and not name.endswith("/") and (self.site / name).is_dir() else None

    def missing(self):
        return 404, self.site / "404.html"

    def headers(self, name):
        return {"Cache-Control": "max-age=600"}


class Cloudflare(GitHubPages):
    """Serves at the root, redirects x/index.html to x/, and obeys _headers."""

    base = "/"

    def redirect(self, name):
        return (
            (name.removesuffix("index.html") or "./")
            if name.endswith("index.html")
            else super().redirect(name)
        )

    def missing(self):
        return super().missing() if (self.site / "404.html").exists() else (200, self.site / "index.html")

    def headers(self, name):
        headers, applies = {"Cache-Control": "public, max-age=0, must-revalidate"}, False
        rules = self.site / "_headers"
        for line in rules.read_text().splitlines() if rules.exists() else []:
            if line.startswith("/"):
                applies = f"/{name}".startswith(line[:-1]) if line.endswith("*") else line == f"/{name}"
            elif applies and ": " in line:
                headers.update([line.strip().split(": ", 1)])
        return headers
