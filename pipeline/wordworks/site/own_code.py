"""Fits the Content-Security-Policy to what a site's own templates load, and refuses a host that is not allowed."""

import re
from collections.abc import Sequence
from fnmatch import fnmatchcase
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import urlsplit

from wordworks.site.templates import csp_hash
from wordworks.support.errors import UserError

IN_A_STYLE = re.compile(r"""(?:url\(|@import)\s*["']?((?:https?:)?//[^"')\s]+)""", re.IGNORECASE)
LOADED_LINKS = {"stylesheet", "preload", "modulepreload", "icon", "apple-touch-icon"}


class _Loads(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.addresses: list[str] = []
        self.inline: list[tuple[str, str]] = []
        """Each script or style, after its tag's name."""
        self._within: str | None = None
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        self.addresses += [given.get("src", ""), given.get("poster", ""), *given.get("srcset", "").split()]
        if tag == "link" and LOADED_LINKS & set(given.get("rel", "").lower().split()):
            self.addresses.append(given.get("href", ""))
        self._within = tag if tag in ("script", "style") and "json" not in given.get("type", "") else None

    def handle_endtag(self, tag: str) -> None:
        self._within = None

    def handle_data(self, data: str) -> None:
        if self._within:
            self.inline.append((self._within, data))
        if self._within == "style":
            self.addresses += IN_A_STYLE.findall(data)


def with_own_code(html: str, allowed: Sequence[str], templates: Path) -> str:
    """A maintainer's inline scripts and styles may run, like ours."""
    loads = _Loads(html)
    refuse_other_hosts(loads.addresses, allowed, templates)
    for tag, code in loads.inline:
        if (allowance := str(csp_hash(code))) not in html:
            html = html.replace(f"{tag}-src ", f"{tag}-src {allowance} ", 1)
    return html


def refuse_other_hosts(addresses: Sequence[str], allowed: Sequence[str], file: Path) -> None:
    for address in (urlsplit(each.strip().lower(), "https") for each in addresses):
        origin = f"{address.scheme}://{address.netloc}"
        if address.netloc and not any(fnmatchcase(origin, each) for each in allowed):
            raise UserError(
                f"it loads from {origin}, which browsers would refuse.",
                file=file,
                remedy=f'Put the file in static/. Or, under [site], set allow_origins = ["{origin}"].',
            )
