"""The wording that `explain` shares between languages."""

from collections.abc import Iterable, Iterator
from datetime import date

from wordworks.analysis.database import Database

Fact = tuple[str, str]
"""A label, and one line about it."""

ITEMS_SHOWN = 8
NOT_BUILT = "not in this build"
REASONS = {
    "blocked": "block.txt lists it or its base, or else a source calls it offensive (allow.txt lifts only that)",
    "name": "it is mostly a name",
    "inflection": "it is a plural or another form of a word (familiar.txt overrides the rule, not inflections.txt)",
    "obscure": "obscure.txt lists it",
    "variant": "variants.txt lists it, as another spelling is the answer",
    "rare": "it is too rare (familiar.txt overrides that)",
    "undefined": "it has no definition (definitions.csv can give one)",
    "unlisted": "the site's own list of answers lacks it",
    "unattested": "Lexique lacks it (familiar.txt overrides that)",
}


def listed(items: Iterable[str]) -> str:
    every = list(items)
    more = f" and {len(every) - ITEMS_SHOWN:,} more" if len(every) > ITEMS_SHOWN else ""
    return ", ".join(every[:ITEMS_SHOWN]) + more


def frequency(zipf: float) -> str:
    if not zipf:
        return "zipf 0: wordfreq has not seen it"
    once_in = float(f"{10 ** (9 - zipf):.2g}")
    return f"zipf {zipf:g}: about once in {once_in:,.0f} words"


def setting(database: Database, name: str) -> str:
    found = database.has("build_info") and database.first("from build_info select value where name = ?", name)
    return f"{found[0]} ({name})" if found else name


def exclusion(database: Database, language: str, word: str) -> str | None:
    row = database.first("from exclusions select reason where language = ? and word = ?", language, word)
    return row[0] if row else None


def excluded(reason: str) -> str:
    return f"no ({reason}): {REASONS[reason]}" if reason in REASONS else f"no ({reason})"


def scheduled(label: str, days: Iterable[tuple[date, int, str | None, str]]) -> Iterator[Fact]:
    """Each of `days` has its date, its number, why it is withdrawn, and what else to say of it."""
    for day, number, withdrawn, detail in days:
        yield (
            label,
            f"scheduled on {day}, puzzle {number}{detail}"
            + (f"; withdrawn: {withdrawn}" if withdrawn else ""),
        )
