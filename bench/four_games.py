"""Biggest Word and Proxle in French, Spanish and German, on a site of all four games."""

import gzip
import tempfile
from collections.abc import Iterator
from pathlib import Path

import duckdb
import numpy as np
import pandas as pd

from bench.checkout import current
from bench.meaning import as_played, vectors_repeat
from bench.rows import Row, at_most, noted, unmeasured
from bench.samples import sample
from vectors.other_languages import bridge_language
from wordworks.kinds.proxle.algebra import cosines
from wordworks.kinds.proxle.vectors import VECTORS_FILE
from wordworks.languages.language import Language
from wordworks.project.settings.reader import open_language
from wordworks.support.locations import BUNDLED_DATA

GAMES = [part for kind in ("wordle", "ladder", "biggest", "proxle") for part in ("--game", kind)]


def measure(reference: Path | None) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        now = current(Path(folder) / "now")
        for code in ("fr", "es", "de"):
            language, build = open_language(BUNDLED_DATA, code)[0], now.folder / code / "build"
            costs = [now.run("init", code, "--language", code, *GAMES), now.run("build", inside=code)]
            seconds, what = (
                sum(cost.seconds for cost in costs),
                "`init` and the first build of the four games",
            )
            rows = [
                at_most(what, seconds, 45, "{:.0f} s") if code == "fr" else noted(what, f"{seconds:.0f} s")
            ]
            with duckdb.connect(build / "words.duckdb", read_only=True) as database:
                rows += [*_biggest(database, build, language), *_vectors(language, reference)]
                rows += as_played(database, build, 700)
            yield from ((f"{language.name}, {what}", *rest) for what, *rest in rows)  # type: ignore[misc]


def _biggest(database: duckdb.DuckDBPyConnection, build: Path, language: Language) -> Iterator[Row]:
    words = [language.alphabet.fold(word) for word in sample(f"long-words-{language.code}.txt")]
    [(known, rounds)] = database.execute(
        "from (select unnest(?) as word) semi join lexicon using (word) select count(*), (from rounds select count(*))",
        [words],
    ).fetchall()
    largest = max(len(gzip.compress(path.read_bytes(), 6)) for path in build.glob("site/assets/round.*/*"))
    yield "rounds", str(rounds), "≥ 200", rounds >= 200
    yield "long words that score", f"{known} of {len(words)}", "≥ 97%", known >= 0.97 * len(words)
    yield at_most("the largest round's words, gzipped", largest / 1e3, 150, "{:.0f} KB")


def _vectors(language: Language, reference: Path | None) -> Iterator[Row]:
    path = reference and reference / f"similarity/wordsim-{language.code}.tsv"
    pairs = (
        [line.split("\t") for line in path.read_text("utf-8").splitlines()] if path and path.is_file() else []
    )
    fresh, codes = bridge_language(BUNDLED_DATA, language.code, [word for pair in pairs for word in pair[:2]])
    yield vectors_repeat(BUNDLED_DATA / language.kinds_folder / VECTORS_FILE, fresh)
    if pairs:
        ours, theirs = np.diag(cosines(codes[::2], codes[1::2])), [float(pair[2]) for pair in pairs]
        spearman = pd.Series(ours).rank().corr(pd.Series(theirs).rank())
        yield "Spearman on WordSim-353", f"{spearman:.3f} on {len(pairs)} pairs", "≥ 0.65", spearman >= 0.65
    else:
        yield unmeasured("Spearman on WordSim-353")
