"""A ladder's charts in the report. The only words named are those that every player is shown."""

from collections import Counter

from wordworks.schedule.model import AnyGame
from wordworks.site.chart import Chart, Row, rows_of, share

ALIASES = "ABC"
"""For each target's worst bottlenecks, whose names would help to solve its puzzles."""


def distances(scope: AnyGame) -> Chart:
    shown = scope.alphabet.shown
    targets = scope.column("from ladder_targets select target order by target")
    counts = Counter(scope.rows("from ladder_distances select target, distance"))
    farthest = max((distance for _, distance in counts), default=0)
    return Chart(
        title="Ladder distances",
        sentence="How many words lie each number of steps from a target, changing one letter a step. "
        f"The longest ladder takes {farthest}.",
        shape="columns",
        axis="Steps",
        series=[shown(target) for target in targets],
        rows=rows_of(
            (steps, *(counts[target, steps] for target in targets)) for steps in range(1, farthest + 1)
        ),
    )


def connectivity(scope: AnyGame) -> Chart:
    shown = scope.alphabet.shown
    total, isolated = scope.rows(
        "from ladder_words select count(*), count(*) filter (word not in (from ladder_edges select word))"
    )[0]
    targets = scope.rows(
        """from ladder_targets left join ladder_starts using (target)
        select target, reachable, count(*) filter (fair) group by all order by all"""
    )
    shares = ", ".join(f"{shown(target)} {share(reachable, total)}" for target, reachable, _ in targets)
    return Chart(
        title="Connectivity",
        sentence=f"How many of the {total:,} words can reach each target ({shares}); {isolated:,} have no "
        "neighbour at all. A fair start is a familiar word with a shortest ladder that a player could find.",
        axis="Target",
        series=["Fair starts", "Others that reach it", "Cut off"],
        rows=rows_of(
            (shown(target), fair, reachable - fair, total - reachable) for target, reachable, fair in targets
        ),
    )


def bottlenecks(scope: AnyGame) -> Chart:
    shown = scope.alphabet.shown
    rows = []
    for target, gateways in scope.rows("from ladder_targets select target, gateways order by target"):
        starts = scope.column("from ladder_schedule select word where word in ?", gateways or [""])
        steps = dict(scope.rows("from ladder_distances select word, distance where target = ?", target))
        for alias, (word, dependants) in zip(ALIASES, _dependants(scope, target), strict=False):
            name = shown(word) if word in gateways and word not in starts else f"word {alias}"
            rows.append(Row(label=f"{shown(target)}: {name} ({steps[word]})", values=[dependants]))
    return Chart(
        title="Bottlenecks",
        sentence="For each target, the words that the most others must pass through on every shortest ladder. "
        "Only those that the game shows from the start are named.",
        axis="Word (steps away)",
        series=["Words that need it"],
        rows=rows,
    )


def _dependants(scope: AnyGame, target: str) -> list[tuple[str, int]]:
    """Each word, and how many others have it on all of their shortest paths. The most come first."""
    unavoidable: dict[str, set[str]] = {target: set()}
    for word, nearer in scope.rows(
        """from stage.ladder_descents join ladder_distances using (target, word)
        select word, list(nearer) where target = ? group by word, distance order by distance""",
        target,
    ):
        unavoidable[word] = set.intersection(*(unavoidable[step] | {step} for step in nearer)) - {target}
    counts = Counter(word for words in unavoidable.values() for word in words)
    return sorted(counts.items(), key=lambda item: (-item[1], item[0]))
