"""The files that hosts read."""

import json
from collections.abc import Iterable

from wordworks.site.settings import SiteSettings
from wordworks.support.locations import TEMPLATE

FOR_GOOD = [{"key": "Cache-Control", "value": "public, max-age=31536000, immutable"}]


def hosting_files(settings: SiteSettings, paths: Iterable[str]) -> dict[str, str]:
    # Vercel applies a header to a missing file too, so each asset is named: a 404 must not be kept for good.
    headers = [
        {"source": f"/{path}", "headers": FOR_GOOD} for path in sorted(paths) if path.startswith("assets/")
    ]
    files = {
        ".nojekyll": "",
        "_headers": (TEMPLATE / "hosting/_headers").read_text(encoding="utf-8"),
        "vercel.json": json.dumps({"trailingSlash": True, "headers": headers}),
    }
    return files | ({"CNAME": f"{settings.domain.lower()}\n"} if settings.domain else {})
