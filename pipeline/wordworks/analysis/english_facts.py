"""What `explain` says of an English word."""

from collections.abc import Iterator

from wordworks.analysis.database import Database
from wordworks.analysis.facts import (
    NOT_BUILT,
    Fact,
    excluded,
    exclusion,
    frequency,
    listed,
    scheduled,
    setting,
)
from wordworks.plurals import counted

BEST_ROUNDS_SHOWN = 5


def english_facts(database: Database, word: str) -> Iterator[Fact]:
    """Nothing, if the build does not know the word."""
    entry = database.first("from words select sources, zipf, band, everyday, blocked where word = ?", word)
    if entry:
        yield from _entry(database, word, *entry)
        yield from _wordle(database, word)
        yield from _biggest(database, word)
        yield from _proxle(database, word)
    elif _is_in(database, "wordle_guesses", word):
        yield "From", "no list: it is a regular form of a dictionary word, so only Wordle accepts it"
        yield from _wordle(database, word)


def _entry(
    database: Database,
    word: str,
    sources: list[str],
    zipf: float,
    band: int | None,
    everyday: bool,
    blocked: bool,
) -> Iterator[Fact]:
    yield "From", ", ".join(sources)
    yield "Frequency", frequency(zipf)
    yield "Frequency", f"SCOWL band {band} (10 is the commonest, 70 the rarest)" if band else "not in SCOWL"
    yield "Everyday", "yes" if everyday else "no"
    yield "Blocked", "yes" if blocked else "no"
    for part_of_speech, definition in database.rows(
        "from definitions select part_of_speech, definition where word = ? order by rank", word
    ):
        yield "Meaning", f"{part_of_speech}: {definition}"
    reason = exclusion(database, "en", word)
    yield "Fit to be an answer", excluded(reason) if reason else "yes: no rule or list excludes it"
    if reason == "rare":
        least, most = setting(database, "english.min_zipf"), setting(database, "english.max_band")
        yield "Fit to be an answer", f"it needs a zipf of at least {least} and a band of at most {most}"
        if not band:
            yield "Fit to be an answer", "it has no band, so SCOWL knows it only as a name, if at all"


def _wordle(database: Database, word: str) -> Iterator[Fact]:
    label = "Wordle"
    if not database.has("wordle_schedule"):
        yield label, NOT_BUILT
        return
    if not _is_in(database, "wordle_guesses", word):
        yield label, "not accepted: it takes 4 to 10 letters"
    elif answer := database.first(
        """from wordle_difficulty join wordle_openers using (word, n_letters)
        select guesses, rank, count(*) over (partition by n_letters) qualify word = ?""",
        word,
    ):
        yield label, "accepted, and an answer"
        yield label, "the solver finds it on guess {}; as an opener it ranks {:,} of {:,}".format(*answer)
        if themes := database.column("from wordle_themes select theme where word = ? order by theme", word):
            yield label, f"theme: {listed(themes)}"
    else:
        yield label, "accepted, but not an answer"
    yield from _days(database, label, "wordle", word, "''")


def _biggest(database: Database, word: str) -> Iterator[Fact]:
    label = "Biggest Word"
    if not database.has("rounds_schedule", "round_stats", "valid_words"):
        yield label, NOT_BUILT
        return
    fits = database.rows(
        """from valid_words join round_stats using (id)
        select id, rule, n_letters >= length(longest) where word = ? order by id""",
        word,
    )
    if not fits:
        yield label, "it fits no round"
        return
    ids = listed(str(id_) for id_, _, _ in fits)
    yield label, f"accepted for {counted(len(word), 'point')} in {counted(len(fits), 'round')}: {ids}"
    best = [(id_, rule) for id_, rule, is_best in fits if is_best]
    for id_, rule in best[:BEST_ROUNDS_SHOWN]:
        days = database.column("from rounds_schedule select day::text where id = ? order by day", id_)
        yield label, f"a longest answer to round {id_} ({rule})"
        if days:
            yield label, f"  which is scheduled on {listed(days)}"
    if len(best) > BEST_ROUNDS_SHOWN:
        yield label, f"and to {counted(len(best) - BEST_ROUNDS_SHOWN, 'more round')}"


def _proxle(database: Database, word: str) -> Iterator[Fact]:
    label = "Proxle"
    if not database.has("proxle_schedule", "proxle_answers", "proxle_vectors", "proxle_neighbours"):
        yield label, NOT_BUILT
        return
    if not 3 <= len(word) <= 5:
        yield label, "not accepted: it takes 3 to 5 letters"
    elif _is_in(database, "proxle_answers", word):
        yield label, "accepted, and an answer"
        nearest = database.rows(
            "from proxle_neighbours select neighbour, similarity where word = ? order by rank, neighbour limit 5",
            word,
        )
        yield (
            label,
            "nearest in meaning: " + listed(f"{near.upper()} {cosine:.2f}" for near, cosine in nearest),
        )
    elif not _is_in(database, "proxle_vectors", word):
        yield label, "accepted, but with no reading of its meaning, so not an answer"
    elif exclusion(database, "en", word):
        yield label, "accepted, but not an answer"
    else:
        yield label, "accepted, but not an answer: it takes only frequent words with one clear meaning"
    yield from _days(database, label, "proxle", word, "coalesce(', from slot ' || slot, '')")


def _days(database: Database, label: str, game: str, word: str, detail: str) -> Iterator[Fact]:
    days = database.rows(
        f"from {game}_schedule select day, number, withdrawn, {detail} where word = ? order by day", word
    )
    yield from scheduled(label, days)
    if not days and _is_in(database, f"{game}_answers", word):
        yield label, "not scheduled"


def _is_in(database: Database, table: str, word: str) -> bool:
    return database.has(table) and database.first(f"from {table} select 1 where word = ?", word) is not None
