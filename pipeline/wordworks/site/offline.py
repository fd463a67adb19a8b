"""The service worker, with the files that it keeps at once and those that it keeps when a game is opened."""

from collections.abc import Mapping, Sequence

from wordworks.site.files import Site, compact_json, constants
from wordworks.site.page_maker import PageMaker
from wordworks.support.digest import digest

WHOLE_SITE_BYTES = 2_500_000
"""Gzipped. A visitor to a larger site downloads only the games that they open."""


def service_worker(site: Site, maker: PageMaker) -> str:
    code = maker.bundles["core/offline/service-worker.js"]
    pages = {
        game.id: [f"{game.id}/", *{maker.credits_path(game.writing.texts)} - {"credits/"}]
        for game in maker.content.games
    }
    games = on_demand(site, pages)
    release = {
        "files": site.offline,
        "games": games,
        "nightly": maker.content.is_nightly,
        "pageNotKept": maker.notice("pageNotOffline", "@home@"),
        "gameNotKept": maker.notice("notOffline", "@home@") if games else "",
    }
    return f"{constants(RELEASE={'version': digest(compact_json(release), code), **release})}{code}\n"


def on_demand(site: Site, pages_by_game: Mapping[str, Sequence[str]]) -> dict[str, list[str]]:
    """For each game's page, the URLs that only its players need. That page is the first of each game's."""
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
