"""Biggest Word's rounds, by difficulty. No round is named."""

from itertools import pairwise

from wordworks.schedule.model import AnyGame
from wordworks.site.chart import Chart, rows_of

BAND_FLOORS = (0, 25, 50, 100, 200, 400, 800)


def difficulty(scope: AnyGame) -> Chart:
    everyday = scope.column("from round_stats select n_everyday order by 1")
    bands = [
        (f"{low} to {high - 1}", sum(low <= count < high for count in everyday))
        for low, high in pairwise(BAND_FLOORS)
    ] + [(f"{BAND_FLOORS[-1]} or more", sum(count >= BAND_FLOORS[-1] for count in everyday))]
    middle = everyday[len(everyday) // 2] if everyday else 0
    return Chart(
        title="Round difficulty",
        sentence=f"Biggest Word’s {len(everyday):,} rounds, by how many everyday words fit them: the fewer, "
        f"the harder. The middle round has {middle:,}.",
        axis="Everyday words that fit",
        series=["Rounds"],
        rows=rows_of(bands),
    )


def kinds(scope: AnyGame) -> Chart:
    counts = scope.rows(
        """from rounds join round_stats using (id)
        select upper(kind[1]) || replace(kind[2:], '_', ' '), count_if(difficulty < 1 / 3),
            count_if(difficulty >= 1 / 3 and difficulty < 2 / 3), count_if(difficulty >= 2 / 3)
        group by kind order by count(*) desc, kind"""
    )
    return Chart(
        title="Rounds by kind",
        sentence="How many rounds each kind of constraint has, and how hard they are among all rounds.",
        axis="Kind",
        series=["Easiest third", "Middle third", "Hardest third"],
        ordered=True,
        rows=rows_of(counts),
    )
