"""What the analysts' tools say of Proxle."""

import shutil

import duckdb

from tests.support.analysts import diff, explain
from tests.support.commands import wordworks


def test_two_words_are_scored_as_the_game_would(real_build):
    done = wordworks("explain", "TIGER", "Lión", "--db", real_build)
    assert done.stdout == explain(real_build, "tiger", "lion") + "\n"
    assert done.stdout.startswith("Guessing LION when the answer is TIGER")


def test_an_answer_has_its_neighbours_and_its_day(real_build, query, column):
    [(day, number, word, slot)] = query(
        "from proxle_schedule select day, number, word, slot order by day limit 1"
    )
    [nearest] = column("from proxle_neighbours select min(neighbour) where word = ? and rank = 1", word)
    text = explain(real_build, word)
    assert f"nearest in meaning: {nearest.upper()} " in text
    assert f"scheduled on {day}, puzzle {number}, from slot {slot}" in text


def test_other_words_are_told_why_they_are_not_answers(real_build, column):
    assert "not accepted: it takes 3 to 5 letters" in explain(real_build, "penguin")
    [unread] = column("from words anti join proxle_vectors using (word) select min(word) where n_letters = 5")
    assert "with no reading" in explain(real_build, unread)


def test_its_answers_and_days_are_compared(real_build, tmp_path):
    with duckdb.connect(shutil.copy(real_build / "words.duckdb", tmp_path)) as connection:
        connection.execute("insert into proxle_answers (word) values ('zzorb')")
        connection.execute("update proxle_schedule set slot = 9 where number = 1")
    text = diff(real_build, tmp_path)
    assert "Proxle answers: 1 added\n  + zzorb" in text
    assert "Proxle days: 1 changed\n  ~ 2026-01-01  slot" in text


def test_its_answers_are_charted(real_build, column):
    [count] = column("from proxle_answers select count(*)")
    page = (real_build / "site/report/index.html").read_text(encoding="utf-8")
    assert f"The {count:,} answers" in page.partition('id="game-proxle"')[2]
