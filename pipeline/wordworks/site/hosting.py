"""The files that hosts and search engines read."""

import json
from collections.abc import Iterable

from wordworks.site.pages import Content
from wordworks.site.settings import SiteSettings
from wordworks.support.locations import TEMPLATE

FOR_GOOD = [{"key": "Cache-Control", "value": "public, max-age=31536000, immutable"}]


def hosting_files(settings: SiteSettings, paths: Iterable[str]) -> dict[str, str]:
    # Vercel applies a header to a missing file too, so each asset is named: a 404 must not be kept for good.
    # It allows only so many, which leaves out those in folders.
    named = sorted(path for path in paths if path.rpartition("/")[0] == "assets")
    headers = [{"source": f"/{path}", "headers": FOR_GOOD} for path in named]
    files = {
        ".nojekyll": "",
        "_headers": (TEMPLATE / "hosting/_headers").read_text(encoding="utf-8"),
        "vercel.json": json.dumps({"trailingSlash": True, "headers": headers}),
    }
    return files | ({"CNAME": f"{settings.domain.lower()}\n"} if settings.domain else {})


def search_files(content: Content) -> dict[str, str]:
    """A sitemap needs the site's address. Only the top of a domain can have a robots.txt."""
    if not (url := content.site.public_url):
        return {}
    games = [] if content.lone else [f"{game.id}/" for game in content.games]
    paths = [
        "",
        *games,
        *(["make/"] if content.site.maker else []),
        *(page.url for page in content.own.pages),
    ]
    entries = "".join(f"<url><loc>{url}{path}</loc></url>\n" for path in paths)
    opening = (
        '<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">'
    )
    files = {"sitemap.xml": f"{opening}\n{entries}</urlset>\n"}
    files |= {"robots.txt": f"Sitemap: {url}sitemap.xml\n"} if url.count("/") == 3 else {}
    return {name: text for name, text in files.items() if name not in content.own.static}
