"""What `explain` says of a word as a word of its language, apart from any game."""

from collections.abc import Iterator

from wordworks.analysis.database import BuiltLanguage, Database

Fact = tuple[str, str]
"""A label, and one line about it."""

REASONS = {
    "blocked": "block.txt lists it or its base, or else a source calls it offensive (your allow.txt can lift that)",
    "name": "it is mostly a name",
    "inflection": "it is a plural or another form of a word",
    "obscure": "obscure.txt lists it",
    "variant": "variants.txt lists it, as another spelling is the answer",
    "unsuitable": "unsuitable.txt lists it, or it is a function word",
    "rare": "it is too rare (familiar.txt overrides that)",
    "undefined": "it has no definition (definitions.csv can give one)",
    "unread": "nobody has read it (read.txt lists the words that were read)",
    "unlisted": "the site's own list of answers lacks it",
    "unattested": "the source of lemmas lacks it (familiar.txt overrides that)",
    "foreign": "it is commoner in English (familiar.txt overrides that)",
}


def word_facts(database: Database, language: BuiltLanguage, word: str) -> Iterator[Fact]:
    """Nothing, if the language's dictionary lacks the word."""
    entry = database.first(
        "from lexicon select spellings, zipf, recognisable, blocked, offerable, mature, exclusion where word = ?",
        word,
    )
    if not entry:
        return
    spellings, zipf, recognisable, blocked, offerable, mature, reason = entry
    english = language.code == "en" and database.first("from words select sources, band where word = ?", word)
    if english:
        yield "From", ", ".join(english[0])
    if spellings != [word]:
        yield "Spelled", ", ".join(spellings)
    yield "Frequency", _frequency(zipf)
    if english:
        band = english[1]
        yield (
            "Frequency",
            f"SCOWL band {band} (10 is the commonest, 70 the rarest)" if band else "not in SCOWL",
        )
    lexique = "from lexique_frequencies select freq_books, freq_films where word = ?"
    if language.code == "fr" and (uses := database.first(lexique, word)):
        yield "Frequency", "per million words in Lexique: {:g} in books, {:g} in films".format(*uses)
    yield "Well known", "yes" if recognisable else "no"
    yield "Blocked", "yes" if blocked else "no"
    yield "Offerable", ("yes, but not to children" if mature else "yes") if offerable else "no"
    for sense in database.rows(
        "from definitions select part_of_speech, definition where word = ? order by rank", word
    ):
        yield "Meaning", "{}: {}".format(*sense)
    yield from (("Fit to be an answer", line) for line in _fitness(database, language, reason))
    if english and reason == "rare" and not english[1]:
        yield "Fit to be an answer", "it has no band, so SCOWL knows it only as a name, if at all"


def _frequency(zipf: float) -> str:
    if not zipf:
        return "zipf 0: no frequency is known"
    once_in = float(f"{10 ** (9 - zipf):.2g}")
    return f"zipf {zipf:g}: about once in {once_in:,.0f} words"


def _fitness(database: Database, language: BuiltLanguage, reason: str | None) -> Iterator[str]:
    if reason is None:
        yield "yes: no rule or list excludes it"
        return
    yield f"no ({reason}): {REASONS[reason]}" if reason in REASONS else f"no ({reason})"
    if reason == "rare":
        zipf, band, uses = (
            database.setting(language.section, key)
            for key in ("answer_zipf", "max_band", "answer_per_million")
        )
        needs = [f"a zipf of at least {zipf or database.setting(language.section, 'min_zipf')}"]
        needs += filter(
            None, [band and f"a band of at most {band}", uses and f"{uses} uses per million in Lexique"]
        )
        yield f"it needs {' and '.join(needs)}"
