"""Measures Proxle on a finished build: its vectors, their size, and how simulated players get on."""

import gzip
from pathlib import Path

import duckdb
import numpy as np

from bench.proxle_players import Puzzles, play
from bench.rows import Row
from vectors.english import make_english
from vectors.file import from_text
from wordworks.kinds.proxle.algebra import unit
from wordworks.kinds.proxle.vectors import VECTORS_FILE
from wordworks.support.locations import BUNDLED_DATA

SPEARMAN_FLOORS = {"simlex": ("SimLex-999", 0.65), "men": ("MEN", 0.82), "simverb": ("SimVerb-3500", 0.52)}
MAX_KILOBYTES = 600
MAX_LOOKALIKES = 0.05
MIN_ANSWERS = 1200


def measure(build: Path, reference: Path | None) -> list[Row]:
    with duckdb.connect(build / "words.duckdb", read_only=True) as database:
        return [
            *_agreement(database, reference),
            vectors_repeat(BUNDLED_DATA / VECTORS_FILE, make_english()),
            *as_played(database, build, MIN_ANSWERS),
        ]


def as_played(database: duckdb.DuckDBPyConnection, build: Path, min_answers: int) -> list[Row]:
    return [_size(build), *_answers(database, min_answers), *play(Puzzles(database, build))]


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


def vectors_repeat(path: Path, fresh_text: str) -> Row:
    """Another processor may round a few values the other way, so the two are compared by their cosines."""
    committed, fresh = from_text(path.read_text("utf-8")), from_text(fresh_text)
    least = 0.0
    if committed.words == fresh.words:
        least = (
            (unit(committed.codes.astype(np.float64)) * unit(fresh.codes.astype(np.float64)))
            .sum(axis=1)
            .min()
        )
    return (
        "Proxle: least cosine between a committed vector and a fresh one",
        f"{least:.4f}",
        "≥ 0.99",
        bool(least >= 0.99),
    )


def _answers(database: duckdb.DuckDBPyConnection, fewest: int) -> list[Row]:
    [(answers, share)] = database.execute(
        "from proxle_neighbours select count(distinct word), avg(lookalike::integer) where rank <= 10"
    ).fetchall()
    return [
        ("Proxle: answers", f"{answers:,}", f"≥ {fewest:,}", answers >= fewest),
        (
            "Proxle: lookalikes in the top ten",
            f"{share:.1%}",
            f"< {MAX_LOOKALIKES:.0%}",
            share < MAX_LOOKALIKES,
        ),
    ]
