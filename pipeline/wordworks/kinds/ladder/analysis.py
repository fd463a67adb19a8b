"""What the analysts' commands say of a ladder."""

from collections.abc import Iterator

from wordworks.analysis.database import BuiltGame, Database
from wordworks.analysis.facts import listed, scheduled
from wordworks.analysis.moves import Columns, guess, puzzle_field
from wordworks.analysis.questions import WITHDRAWN, Analysis, Subject
from wordworks.reading.backup import Play
from wordworks.support.plurals import counted


def facts(database: Database, game: BuiltGame, word: str) -> Iterator[str]:
    if not (entry := database.first("from ladder_words select recognisable, blocked where word = ?", word)):
        [length] = database.column("from ladder_words join lexicon using (word) select any_value(n_letters)")
        yield f"not accepted: it takes {length} letters"
        return
    neighbours = database.column(
        """from ladder_edges as edge join ladder_words as near on near.word = neighbour
        select upper(neighbour) where edge.word = ? and not blocked order by familiarity desc, neighbour""",
        word,
    )
    yield f"accepted; one step from {listed(neighbours)}" if neighbours else "accepted"
    for target, distance, fair, is_gateway in database.rows(
        """from ladder_targets
        left join (from ladder_distances where word = $1) as reach using (target)
        left join (from ladder_starts where word = $1) as starts using (target)
        select target, reach.distance, fair, $1 in gateways order by target""",
        word,
    ):
        if not distance:
            yield "it is a target" if distance == 0 else f"it cannot reach {target.upper()}"
            continue
        role = "a gateway, shown to players" if is_gateway else _role(database, game, fair, *entry)
        yield f"{counted(distance, 'step')} from {target.upper()}; {role}"
        if path := _shortest_path(database, word, target):
            yield "  " + " → ".join(path).upper()
    days = database.rows(
        "from ladder_schedule select day, number, withdrawn, ', to ' || upper(target) where word = ? order by day",
        word,
    )
    yield from scheduled(days, could_be=True)


def _role(database: Database, game: BuiltGame, fair: bool | None, recognisable: bool, blocked: bool) -> str:
    if not recognisable:
        return (
            f"not a start: it is {'blocked' if blocked else 'not well known (familiar.txt overrides that)'}"
        )
    if fair is None:
        least, most = (database.setting(game.section, key) for key in ("min_distance", "max_distance"))
        return f"not a start: outside {least} to {most}"
    return "a fair start" if fair else "not a fair start: every shortest path has an obscure or blocked word"


def _shortest_path(database: Database, word: str, target: str) -> list[str] | None:
    """The one with the fewest obscure words, then the most familiar. None if all pass a blocked word."""
    steps = database.rows(
        """from ladder_distances as here
        join ladder_edges using (word)
        join ladder_distances as there on there.target = here.target and there.word = neighbour
        join ladder_words as near on near.word = neighbour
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


def describe_move(play: Play, position: int) -> Columns:
    move = play.moves[position]
    columns = {
        name: puzzle_field(play, name, kind) for name, kind in (("start", str), ("target", str), ("par", int))
    }
    if move.startswith("?") and (hinted := guess(move[1:])):
        return columns | hinted | {"kind": "hint"}
    return columns | guess(move)


ANALYSIS = Analysis(
    facts=facts,
    describe_move=describe_move,
    move_columns={
        "start": ("text", "A ladder: the start word."),
        "target": ("text", "A ladder: the word to reach."),
        "par": ("integer", "A ladder: the par that the game was played at."),
    },
    subjects=(
        Subject("targets", "ladder_targets", "target, reachable, max_distance, gateways"),
        Subject("fair starts", "ladder_starts", "word || ' to ' || target, distance", "where fair"),
        Subject("days", "ladder_schedule", f"day, word, target, par, number, {WITHDRAWN}", dated=True),
    ),
)
