"""Measures Proxle on a finished build: its vectors, their size, and how simulated players get on."""

import gzip
from pathlib import Path

import duckdb
import numpy as np

from bench.proxle_players import Puzzles, play
from bench.rows import Row
from vectors.making import make_vectors
from wordworks.kinds.proxle.algebra import Matrix, unit
from wordworks.kinds.proxle.vectors import VECTORS_FILE, ZERO

SPEARMAN_FLOORS = {"simlex": ("SimLex-999", 0.65), "men": ("MEN", 0.82), "simverb": ("SimVerb-3500", 0.52)}
MAX_KILOBYTES = 600
MAX_LOOKALIKES = 0.05
MIN_ANSWERS = 1200


def measure(build: Path, reference: Path | None) -> list[Row]:
    with duckdb.connect(build / "words.duckdb", read_only=True) as database:
        return [
            *_agreement(database, reference),
            _size(build),
            _vectors_repeat(),
            *_answers(database),
            *play(Puzzles(database, build)),
        ]


def _agreement(database: duckdb.DuckDBPyConnection, reference: Path | None) -> list[Row]:
    rows: list[Row] = []
    for name, (title, floor) in SPEARMAN_FLOORS.items():
        what, target = f"Proxle: Spearman on {title}", f"≥ {floor}"
        path = reference / "similarity" / f"{name}.tsv" if reference else None
        if path is None or not path.is_file():
            rows.append((what, "not measured: no reference data", target, None))
            continue
        [(spearman, scored, pairs)] = database.execute(
            """with pairs as (
                from read_csv(?, delim = '\t', header = false, names = ['a', 'b', 'score'])
                select score, similarity(a, b) as cosine
                where length(a) between 3 and 5 and length(b) between 3 and 5
            ), ranks as (
                from pairs select
                    rank() over (order by score) + count(*) over (partition by score) / 2 as by_people,
                    rank() over (order by cosine) + count(*) over (partition by cosine) / 2 as by_cosine
                where cosine is not null
            )
            from ranks select corr(by_people, by_cosine), count(*), (from pairs select count(*))""",
            [str(path)],
        ).fetchall()
        rows.append(
            (what, f"{spearman:.3f} on {scored:,} of {pairs:,} short pairs", target, spearman >= floor)
        )
    return rows


def _size(build: Path) -> Row:
    files = [path for name in ("meaning", "proxle-days") for path in build.glob(f"site/assets/{name}.*.json")]
    kilobytes = sum(len(gzip.compress(path.read_bytes(), 6)) for path in files) / 1000
    return (
        "Proxle: own data, gzipped",
        f"{kilobytes:.0f} KB",
        f"≤ {MAX_KILOBYTES} KB",
        kilobytes <= MAX_KILOBYTES,
    )


def _vectors_repeat() -> Row:
    """Another processor may round a few values the other way, so the two are compared by their cosines."""

    def read(text: str) -> tuple[list[str], Matrix]:
        rows = [line.split("\t") for line in text.splitlines() if not line.startswith("#")][1:]
        return [row[0] for row in rows], unit(np.array([list(row[2].encode()) for row in rows], float) - ZERO)

    (words, committed), (fresh_words, fresh) = read(VECTORS_FILE.read_text("utf-8")), read(make_vectors())
    least = (committed * fresh).sum(axis=1).min() if words == fresh_words else 0
    return (
        "Proxle: least cosine between a committed vector and a fresh one",
        f"{least:.4f}",
        "≥ 0.99",
        bool(least >= 0.99),
    )


def _answers(database: duckdb.DuckDBPyConnection) -> list[Row]:
    [(answers, share)] = database.execute(
        "from proxle_neighbours select count(distinct word), avg(lookalike::integer) where rank <= 10"
    ).fetchall()
    return [
        ("Proxle: answers", f"{answers:,}", f"≥ {MIN_ANSWERS:,}", answers >= MIN_ANSWERS),
        (
            "Proxle: lookalikes in the top ten",
            f"{share:.1%}",
            f"< {MAX_LOOKALIKES:.0%}",
            share < MAX_LOOKALIKES,
        ),
    ]
