"""The site's files, gathered in memory before any is written."""

import base64
import gzip
import hashlib
import json
import zlib
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from wordworks.support.digest import digest
from wordworks.support.memo import memo

REVISION_MARK = "@revision@"
NAME_DIGITS = 8
"""Enough to tell one file's versions apart. A page lists dozens of names, and digits do not compress."""


def compact_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def as_code(value: Any) -> str:
    """Deflated JSON in URL-safe base 64, which shows nothing at a glance. core/code.ts reads it."""
    return base64.urlsafe_b64encode(zlib.compress(compact_json(value).encode(), 9)).decode().rstrip("=")


def constants(**values: Any) -> str:
    """Declarations to put before a script. No text in them can end an inline script."""
    declarations = "".join(f"const {name}={compact_json(value)};" for name, value in values.items())
    return declarations.replace("<", "\\u003c")


@lru_cache(maxsize=256)
def gzip_size(content: bytes) -> int:
    """Kept, since the report and the summary of every build weigh every file."""
    return memo(lambda: len(gzip.compress(content, 6)), "gzip", content)


class Site:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.offline: dict[str, str] = {}
        """The URLs that the service worker keeps, each with its revision."""
        self.warnings: list[str] = []
        self._assets: dict[str, str] = {}

    def add(self, path: str, content: bytes | str, *, offline: bool = True) -> None:
        self.files[path] = data = content.encode() if isinstance(content, str) else content
        if offline:
            self.offline[path] = "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()

    def add_asset(self, name: str, content: bytes | str, *, offline: bool = True) -> str:
        """Adds a file under a name that changes with its content, and returns that name. Equal files share one."""
        stem, _, suffix = name.rpartition(".")
        revision = digest(content)
        path = self._assets.setdefault(revision + suffix, f"assets/{stem}.{revision[:NAME_DIGITS]}.{suffix}")
        self.add(path, content, offline=offline)
        return path

    def add_folder(self, name: str, texts: Mapping[str, str]) -> str:
        """Adds JSON files that are not kept offline, in a folder whose name changes with them."""
        folder = f"assets/{name}.{digest(*texts, *texts.values())[:NAME_DIGITS]}/"
        for stem, text in texts.items():
            self.add(f"{folder}{stem}.json", text, offline=False)
        return folder

    def add_page(self, folder: str, html: str, *, offline: bool = True) -> None:
        """Hosts may add to a page, so it states its own revision instead of being known by its hash."""
        revision = digest(html)
        self.add(f"{folder}index.html", html.replace(REVISION_MARK, revision, 1), offline=False)
        if offline:
            # Cloudflare redirects x/index.html to x/, and a cached redirect cannot answer a navigation.
            self.offline[folder or "./"] = revision

    def content_at(self, url: str) -> bytes:
        return self.files[f"{url.removeprefix('./')}index.html" if url.endswith("/") else url]

    def offline_gzip_size(self) -> int:
        return sum(gzip_size(self.content_at(url)) for url in self.offline)
