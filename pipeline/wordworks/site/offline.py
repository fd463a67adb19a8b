"""Decides what the service worker keeps at once, and what only when a game is opened."""

from collections.abc import Mapping, Sequence

from wordworks.site.files import Site

WHOLE_SITE_BYTES = 2_000_000
"""Gzipped. A visitor to a larger site downloads only the games that they open."""


def on_demand(site: Site, pages_by_game: Mapping[str, Sequence[str]]) -> dict[str, list[str]]:
    """Under each game's URL, the URLs that are kept only for its players. Its own comes first in `pages_by_game`."""
    if len(pages_by_game) < 2 or site.offline_gzip_size() < WHOLE_SITE_BYTES:
        return {}
    assets = [url for url in site.offline if url.startswith("assets/")]

    def with_assets(pages: Sequence[str]) -> list[str]:
        html = b"".join(site.content_at(page) for page in pages)
        return [*pages, *(url for url in assets if url.encode() in html)]

    games_pages = {page for pages in pages_by_game.values() for page in pages}
    common = set(with_assets([url for url in site.offline if url.endswith("/") and url not in games_pages]))
    return {
        pages[0]: [url for url in with_assets(pages) if url not in common] for pages in pages_by_game.values()
    }
