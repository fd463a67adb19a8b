"""What `explain` says of a French word."""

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

GAME = "Cacaple"


def french_facts(database: Database, word: str) -> Iterator[Fact]:
    """Nothing, if the build does not know the word."""
    entry = database.has("french_words") and database.first(
        "from french_words select spellings, zipf, freq_books, freq_films, blocked where word = ?", word
    )
    if not entry:
        return
    spellings, zipf, books, films, blocked = entry
    yield "From", "an-array-of-french-words or add.txt; not Lexique" if books is None else "Lexique"
    yield "Spelled", ", ".join(spellings)
    yield "Frequency", frequency(zipf)
    if books is not None:
        yield "Frequency", f"per million words in Lexique: {books:g} in books, {films:g} in films"
    yield "Blocked", "yes" if blocked else "no"
    reason = exclusion(database, "fr", word)
    yield "Fit to be a start", excluded(reason) if reason else "yes: most players know it"
    if reason == "rare":
        least, uses = setting(database, "french.min_zipf"), setting(database, "french.min_per_million")
        yield "Fit to be a start", f"it needs a zipf of {least} and {uses} uses per million"
    if database.has("ladder_schedule", "ladder_starts"):
        yield from _ladders(database, word, fit=reason is None)
    else:
        yield GAME, NOT_BUILT


def _ladders(database: Database, word: str, *, fit: bool) -> Iterator[Fact]:
    neighbours = database.column(
        """from ladder_edges as edge join french_words as near on near.word = neighbour
        select upper(neighbour) where edge.word = ? and not blocked order by familiarity desc, neighbour""",
        word,
    )
    yield GAME, f"accepted; one step from {listed(neighbours)}" if neighbours else "accepted"
    for target, distance, fair, is_gateway in database.rows(
        """from ladder_targets
        left join (from ladder_distances where word = $1) as reach using (target)
        left join (from ladder_starts where word = $1) as starts using (target)
        select target, reach.distance, fair, $1 in gateways order by target""",
        word,
    ):
        if not distance:
            yield GAME, "it is a target" if distance == 0 else f"it cannot reach {target.upper()}"
            continue
        role = (
            "a gateway, shown to players" if is_gateway else _role(database, fair) if fit else "not a start"
        )
        yield GAME, f"{counted(distance, 'step')} from {target.upper()}; {role}"
        if path := _shortest_path(database, word, target):
            yield GAME, "  " + " → ".join(path).upper()
    days = database.rows(
        """from ladder_schedule select day, number, withdrawn, ', to ' || upper(target)
        where word = ? order by day""",
        word,
    )
    yield from scheduled(GAME, days) if days else [(GAME, "not scheduled")]


def _role(database: Database, fair: bool | None) -> str:
    if fair is None:
        least, most = setting(database, "cacaple.min_distance"), setting(database, "cacaple.max_distance")
        return f"not a start: outside {least} to {most}"
    return "a fair start" if fair else "not a fair start: every shortest path has an obscure or blocked word"


def _shortest_path(database: Database, word: str, target: str) -> list[str] | None:
    """The one with the fewest obscure words, then the most familiar. None if all pass a blocked word."""
    steps = database.rows(
        """from ladder_distances as here
        join ladder_edges using (word)
        join ladder_distances as there on there.target = here.target and there.word = neighbour
        join french_words as near on near.word = neighbour
        select here.word, neighbour, if(recognisable, 0, 100) - familiarity
        where here.target = ? and there.distance = here.distance - 1 and not blocked
        order by here.distance""",
        target,
    )
    best = {target: (0.0, [target])}
    for here, nearer, cost in steps:
        if nearer in best:
            route = (best[nearer][0] + cost, [here, *best[nearer][1]])
            best[here] = min(best.get(here, route), route)
    return best[word][1] if word in best else None
