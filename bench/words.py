"""The word lists, set against published ones."""

import csv
import hashlib
from dataclasses import replace
from pathlib import Path

import duckdb

from bench.rows import Row, unmeasured
from wordworks.assembly import open_project, open_warehouse
from wordworks.config import EnglishSettings
from wordworks.locations import BUNDLED_DATA
from wordworks.progress import Progress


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
    project = open_project(BUNDLED_DATA)
    config = project.config.model_copy(update={"english": EnglishSettings(dictionary=str(dictionary))})
    with open_warehouse(replace(project, config=config), Progress(quiet=True)) as warehouse:
        rows = warehouse.rows(
            "from valid_words select id, string_agg(word || chr(10), '' order by word) group by id"
        )
    return {id_: hashlib.sha256(words.encode()).hexdigest() for id_, words in rows}
