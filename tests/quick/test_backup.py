import json
from dataclasses import replace
from datetime import date

import pytest

from tests.kinds.wordle.terminal.support import as_saved, finished, write_backup
from wordworks.reading.backup import MAX_BYTES, read_backup
from wordworks.support.errors import UserError

GAME = finished("2026-12-24/5", at=1798102800.25)


def backup(games=None, **changes):
    games = {"wordle": [as_saved(GAME) | changes]} if games is None else games
    return json.dumps({"app": "wordworks", "format": 1, "games": games})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_it_is_read_however_it_was_saved(tmp_path, encoding):
    (tmp_path / "b.json").write_text(backup().replace(", ", ",\r\n"), encoding=encoding)
    assert read_backup(tmp_path / "b.json") == {"wordle": [GAME]}


def test_games_come_oldest_first_and_once_each(tmp_path):
    begun, later = replace(GAME, result=None, at=1), replace(finished("x", at=2e9), result=None)
    again = finished(GAME.id, won=False, at=1.9e9)
    assert read_backup(write_backup(tmp_path / "b.json", later, again, GAME, begun))["wordle"] == [
        GAME,
        later,
    ]


def test_only_a_real_date_is_a_day():
    days = [finished(play_id).day for play_id in ("2026-12-24/5", "2026-02-30/5", "20261224", "2026-W01-1")]
    assert days == [date(2026, 12, 24), None, None, None]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "the file is empty"),
        ("word,score", "line 1: this is not a backup"),
        ("PK\x03\x04", "spreadsheet, document or archive"),
        ("[]", "not a Wordworks backup"),
        ('{"app": "other", "format": 1}', "not a Wordworks backup"),
        ('{"app": "wordworks", "format": 2, "games": 0}', "newer version"),
        ('{"app": "wordworks", "format": true}', '"format" must be 1'),
        ("[" * 100_000, "nests too deeply"),
        (backup()[:-20], "cut short"),
        (backup([]), '"games" must be an object'),
        (backup({"a b": []}), "not the name of a game"),
        (backup({"wordle": {}}), '"wordle" must be a list'),
        (backup({"wordle": [None]}), "wordle's game 1, it is not an object"),
        (backup(id="a\n"), '"id" must be'),
        (backup(mode=3), '"mode" must be'),
        (backup(moves="crane"), '"moves" must be'),
        (backup(at=-1), '"at" must be'),
        (backup(result={"won": 1, "score": 1}), '"won" must be'),
        (backup(result={"won": True, "score": float("nan")}), '"score" must be'),
        (backup(result={"won": True, "score": 10**400}), '"score" must be'),
    ],
    ids=lambda value: value[:20].encode().hex() if "\x03" in value else value[:20],
)
def test_a_wrong_file_is_refused_with_its_cause(tmp_path, content, cause):
    (tmp_path / "b.json").write_text(content)
    with pytest.raises(UserError, match=rf"b\.json.*{cause}"):
        read_backup(tmp_path / "b.json")


def test_a_missing_or_oversized_file_is_refused(tmp_path):
    with pytest.raises(UserError, match="No such file"):
        read_backup(tmp_path / "b.json")
    (tmp_path / "b.json").write_text(backup().ljust(MAX_BYTES + 1))
    with pytest.raises(UserError, match="too large"):
        read_backup(tmp_path / "b.json")
