"""The word lists, set against published ones."""

import csv
import hashlib
import json
import tempfile
from pathlib import Path

import duckdb

from bench.rows import Row, unmeasured
from wordworks.cli.opening import SiteOpener


def measure(build: Path, reference: Path | None) -> list[Row]:
    if reference is None:
        return [unmeasured("Word lists against published ones")]
    original = set((reference / "wordle-answers.txt").read_text().split())
    with duckdb.connect(build / "words.duckdb", read_only=True) as database:
        ours = {word for (word,) in database.execute("from wordle_answers select word").fetchall()}
    share = len(ours & original) / len(original)
    with (reference / "wordnik-rounds.tsv").open() as stream:
        expected = {int(row["id"]): row["sha256"] for row in csv.DictReader(stream, delimiter="\t")}
    found = _round_hashes(reference / "wordnik.txt")
    equal = sum(found[id_] == sha256 for id_, sha256 in expected.items())
    return [
        ("The original game's answers that are ours too", f"{share:.1%}", "≥ 75%", share >= 0.75),
        (
            "Rounds 1–13 on Wordnik's list that equal the reference",
            str(equal),
            "13",
            equal == len(expected) == 13,
        ),
    ]


def _round_hashes(dictionary: Path) -> dict[int, str]:
    with tempfile.TemporaryDirectory() as folder:
        settings = (
            f"format = 2\n[games.biggest]\n[languages.en]\ndictionary = {json.dumps(str(dictionary))}\n"
        )
        (Path(folder) / "wordworks.toml").write_text(settings)
        with SiteOpener().game(Path(folder), "biggest", None) as scope:
            rows = scope.rows(
                "from valid_words select id, string_agg(word || chr(10), '' order by word) group by id"
            )
    return {id_: hashlib.sha256(words.encode()).hexdigest() for id_, words in rows}
