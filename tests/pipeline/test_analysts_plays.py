"""The `plays` table, and the questions in docs/analysts.md."""

import json
import re

import pytest

from tests.support.analysts import run_query
from tests.support.commands import ROOT, wordworks
from wordworks.support.errors import UserError

NOON = 1_767_268_800  # 2026-01-01, UTC
QUESTIONS = re.findall(
    r"^### \d+\. (.+?)\n.*?```sql\n(.+?)```",
    (ROOT / "docs/analysts.md").read_text(encoding="utf-8"),
    re.M | re.S,
)


def save(id_, puzzle, moves, result=None, at=NOON):
    finished = {"result": {"won": result[0], "score": result[1]}} if result else {}
    return {"id": id_, "mode": "daily", "puzzle": puzzle, "moves": moves, "at": at, **finished}


def wordle(day, *moves, at=NOON):
    result = (True, len(moves)) if moves[-1] == "tiger" else None
    return save(f"2026-01-0{day}/5", {"answer": "tiger", "limit": 6}, moves, result, at)


LADDER = {"start": "cola", "target": "caca", "par": 2}
GAMES = {
    "wordle": [wordle(1, "crane", "tiger")],
    "biggest": [save("2026-01-01", [1, 2, 3], ["null", "-skip", "zzz", "=100"], (True, 4))],
    "cacaple": [save("x1", LADDER, ["?coca", "coca", "-undo", "-quit"], (False, 0))],
    "proxle": [save("2026-01-01", {"word": "owl", "slot": 1}, ["1nest 72 12 wing hen", "0qua", "0owl"])],
}  # fmt: skip


@pytest.fixture
def backup(tmp_path):
    def backup(name, **games):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps({"app": "wordworks", "format": 1, "games": games, "settings": {}}))
        return str(path)

    return backup


@pytest.fixture
def ask(real_build, capsys):
    def ask(sql, *backups):
        run_query(sql, real_build, backups, None, "json")
        return [tuple(row.values()) for row in json.loads(capsys.readouterr().out)]

    return ask


@pytest.mark.parametrize(
    ("game", "columns", "moves"),
    [
        ("wordle", "word, answer, day, won, score, played_at", [
            ("crane", "tiger", "2026-01-01", True, 2, "2026-01-01 12:00:00"),
            ("tiger", "tiger", "2026-01-01", True, 2, "2026-01-01 12:00:00"),
        ]),
        ("biggest", "kind, word, round_id, valid", [
            ("guess", "null", 1, True), ("skip", None, 2, None), ("guess", "zzz", 3, False),
            ("verdict", None, None, None),
        ]),
        ("cacaple", "kind, word, day, start || target || par", [
            ("hint", "coca", None, "colacaca2"), ("guess", "coca", None, "colacaca2"),
            ("undo", None, None, "colacaca2"), ("quit", None, None, "colacaca2"),
        ]),
        ("proxle", "word, answer, slot, temperature, won", [
            ("nest", "owl", 1, 72, None), ("qua", "owl", 0, None, None), ("owl", "owl", 0, 100, None),
        ]),
    ],
)  # fmt: skip
def test_each_move_is_a_typed_row(ask, backup, game, columns, moves):
    sql = f"from plays select {columns} where game = '{game}' order by move_number"
    assert ask(sql, backup("me.json", **GAMES)) == moves


def test_plays_join_with_the_rest(real_build, backup):
    sql = "from plays join words using (word) select player, word where game = 'wordle' order by move_number"
    plays = f"--plays=o'me={backup('me.json', **GAMES)}"
    done = wordworks("query", sql, "--db", real_build, plays, "--format", "csv")
    assert done.stdout == "player,word\no'me,crane\no'me,tiger\n"


def test_no_game_counts_twice(ask, backup):
    sql = "from plays select player, day(day), count(*) group by all order by all"
    early = backup("early.json", wordle=[wordle(1, "tiger"), wordle(2, "crane")])
    late = backup("late.json", wordle=[wordle(1, "tiger"), wordle(2, "crane", "tiger", at=NOON + 9)])
    other = backup("other.json", wordle=[wordle(1, "tiger", at=NOON + 1)])
    assert ask(sql, early, other, late, early) == [("early", 1, 1), ("early", 2, 2), ("other", 1, 1)]
    assert ask(sql, f"me={late}", f"me={other}") == [("me", 1, 1), ("me", 2, 2)]


def test_files_of_one_name_are_still_two_players(ask, backup):
    files = [
        backup(f"{folder}/games.json", wordle=[wordle(1, "tiger", at=NOON + folder)]) for folder in (1, 2)
    ]
    assert len(ask("from plays select distinct player", *files)) == 2


def test_odd_saves_load_as_text_and_nulls(ask, backup):
    text = "'); drop table words; --"
    odd = [save("a", [{}, 10**30], [text, "\ud800", "word"], (True, 1e300), at=8.64e12), save("b", None, [])]
    file = backup("odd.json", **dict.fromkeys([*GAMES, "chess"], odd))
    rows = ask("from plays select move, kind, answer, round_id, score where move_number = 1", file)
    assert rows == [(text, "other", None, None, None)] * 5
    assert ask("from plays select count(*)", backup("empty.json")) == [(0,)]


def test_a_backup_is_never_overwritten(real_build, backup, tmp_path):
    with pytest.raises(UserError, match="will not replace"):
        run_query("from plays", real_build, [backup("me.json")], tmp_path / "me.json", None)


def test_the_manual_has_ten_questions():
    assert len(QUESTIONS) == 10


@pytest.mark.parametrize("sql", [pytest.param(sql, id=question) for question, sql in QUESTIONS])
def test_each_question_has_an_answer(ask, backup, sql):
    assert ask(sql, *([backup("me.json", **GAMES)] if "from plays" in sql else []))
