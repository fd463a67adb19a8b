"""What a built site weighs on the wire, in gzipped bytes."""

import json
import re

from tests.support.hosts import gzipped

FIRST_GUESS_BUDGET = 50_000
OFFLINE_BUDGET = 2_000_000
FIRST_GUESS_BUDGET_IN_ANY_LANGUAGE = 60_000


def offline_addresses(site):
    release, _ = json.JSONDecoder().raw_decode((site / "sw.js").read_text().removeprefix("const RELEASE="))
    return list(release["files"])


def weight(*paths):
    return sum(len(gzipped((path / "index.html" if path.is_dir() else path).read_bytes())) for path in paths)


def offline_bytes(site):
    return weight(site / "sw.js", *(site / address for address in offline_addresses(site)))


def first_guess_bytes(site, game, length=5):
    """The browser tests check that these files are enough."""
    html = (site / game / "index.html").read_text(encoding="utf-8")
    files = json.loads(re.search(r'id="page">(.*?)</script>', html)[1])["files"]
    needed = (
        site / files[name] for name in (f"words-{length}", f"wordle-{length}", "ladder") if name in files
    )
    rare = max(
        (weight(site / path) for name, path in files.items() if name.startswith(f"words-{length}-")),
        default=0,
    )
    return weight(site / game, *site.glob(f"assets/{game}-game.*"), *needed) + rare
