"""What maintainers stored with earlier releases must open whole. Never edit these fixtures."""

import shutil

import pytest

from tests.support.commands import FIXTURES
from tests.support.corpus import QUIET, write
from wordworks.project.upgrade.plan import plan_upgrade
from wordworks.support.errors import UserError


def test_a_data_folder_of_format_1(tiny):
    shutil.rmtree(tiny.data)
    shutil.copytree(FIXTURES / "formats/data-1", tiny.data)
    with pytest.raises(UserError, match=r"^[^\n]*format 1. Run `wordworks upgrade`[^\n]*$"):
        tiny.build()
    write(tiny.bundled / "rounds.toml", "round = []")
    plan_upgrade(tiny.data, None, QUIET, tiny.packages, tiny.bundled).apply()
    built = tiny.build()
    # Its colours were chosen for the hub, and now reach a light game too.
    assert [
        each for each in built.warnings if "the puzzles repeat" not in each and "contrast" not in each
    ] == []
    with tiny.open_database(read_only=True) as database:
        [scheduled] = database.sql(
            """select
                (from wordle_schedule select list(word order by n_letters)),
                (from rounds_schedule select list(id order by position)),
                (from ladder_schedule select [target, word]),
                (from proxle_schedule select word || slot),
                (from definitions select list(definition order by rank) where word = 'tiger'),
                (from words select list(word order by word) where blocked or word in ('zorb', 'quaich'))"""
        ).fetchall()
    assert scheduled == (
        ["soup", "heart"],
        [1, 2, 3, 4, 9],
        ["caca", "bols"],
        "cat1",
        ["a large striped cat", "a fierce, bold person"],
        ["dog", "zorb"],
    )


def test_a_data_folder_of_format_2(tiny):
    shutil.rmtree(tiny.data)
    shutil.copytree(FIXTURES / "formats/data-2", tiny.data)
    as_it_was = tiny.build().site.files
    plan_upgrade(tiny.data, None, QUIET, tiny.packages, tiny.bundled).apply()
    built = tiny.build()
    assert {name for name in as_it_was if "list." in name} <= built.site.files.keys()
    assert [warning for warning in built.warnings if "the puzzles repeat" not in warning] == []
    with tiny.open_database(read_only=True) as database:
        puzzles = database.sql("from puzzles select game, day::text, number, word order by all").fetchall()
        [(added, removed)] = database.sql(
            "from lexicon select bool_or(word = 'zorb'), bool_or(word = 'quaich')"
        ).fetchall()
    assert puzzles == [
        ("class", "2026-12-23", 1, "couldnt"),
        ("class", "2026-12-28", 2, "was"),
        ("echelle", "2026-12-25", 1, "bols"),
        ("tekoi", "2026-12-25", 1, "chad"),
    ]
    assert (added, removed) == (True, False)
    assert "Well spelt!" in (tiny.output.site / "class/index.html").read_text(encoding="utf-8") + "".join(
        path.read_text(encoding="utf-8") for path in tiny.output.site.glob("assets/*.js")
    )
    assert (tiny.output.site / "about/index.html").exists()


def test_a_record_of_format_1(tiny):
    tiny.configure('[games.class]\nkind = "wordle"\nlanguage = "en"\nwords = "words.csv"', games=[])
    tiny.write("words.csv", "cat")
    tiny.write("record/class.jsonl", (FIXTURES / "formats/record-1.jsonl").read_text(encoding="utf-8"))
    tiny.update()
    assert tiny.rows("from raw.list_days select * exclude (day, track) limit 1") == [
        ("icecreem", "ice creem", "Cold", "A dessert", "Enjoy", "Week 1", "ice cream")
    ]
