import subprocess
import sys
from dataclasses import replace
from datetime import date

import pytest
from rich.cells import cell_len

from tests.kinds.wordle.terminal.support import TODAY, finished, league, write_backup
from tests.support.commands import FIXTURES, wordworks
from wordworks.kinds.wordle.terminal.score_file import add_score, read_scores
from wordworks.kinds.wordle.terminal.statistics import day_streaks
from wordworks.reading.backup import Result

SAMPLE = FIXTURES / "formats/scores-1.jsonl"
WRITER = """
import sys
from wordworks.reading.backup import Play
from wordworks.kinds.wordle.terminal.score_file import add_score, score_path
for number in range(int(sys.argv[2])):
    add_score(score_path(), sys.argv[1], Play(str(number), "practice", None, ("float",) * 2000, number))
    print(number, flush=True)
"""


def writer(player, count):
    return subprocess.Popen([sys.executable, "-c", WRITER, player, str(count)], stdout=subprocess.PIPE)


def test_format_1_is_read_and_written_as_in_the_sample(score_file):
    scores = read_scores(SAMPLE)
    assert [play.result for play in scores.history("first")] == [Result(True, 2)]
    assert [play.moves for play in scores.history("second")] == [("horse", "-quit")]
    for player, play in scores.entries:
        add_score(score_file, player, play)
    assert score_file.read_text() == SAMPLE.read_text()


def test_games_at_once_lose_nothing(score_file):
    for process in [writer(player, 25) for player in "abc"]:
        process.communicate()
    scores = read_scores(score_file)
    assert [len(scores.history(player)) for player in "abc"] == [25, 25, 25]
    assert scores.damaged_lines == []


def test_a_killed_writer_keeps_what_it_saved_and_blocks_nobody(score_file):
    with writer("a", 10**6) as process:
        for _ in range(5):
            process.stdout.readline()
        process.kill()
    add_score(score_file, "b", finished("x"))
    assert len(read_scores(score_file).history("a")) >= 5
    assert read_scores(score_file).history("b") == [finished("x")]


def test_a_write_cut_at_any_byte_costs_only_itself(score_file, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    add_score(score_file, "a", finished("before"))
    line = score_file.read_bytes()
    for cut in range(1, len(line) - 1):
        score_file.write_bytes(line + line[:cut])
        add_score(score_file, "a", finished("after"))
        scores = read_scores(score_file)
        assert ([play.id for play in scores.history("a")], scores.damaged_lines) == (["before", "after"], [2])


def test_damaged_and_newer_lines_are_named_and_left_in_place(score_file):
    score_file.parent.mkdir()
    junk = b'{bad\n\xff\x00\n[]\n{"format": 1, "player": 3}\n{"format": 2}\n'
    score_file.write_bytes(junk)
    add_score(score_file, "a", finished("x"))
    assert score_file.read_bytes().startswith(junk)
    done = wordworks("scores")
    assert "100%" in done.stdout
    assert "damaged: lines 1, 2, 3 and 4." in done.stderr
    assert "upgrade Wordworks to read line 5." in done.stderr


@pytest.mark.parametrize(
    ("won_on", "withdrawn", "streaks"),
    [([23, 24, 25], [], (3, 3)), ([23, 25], [], (1, 1)), ([23, 25], [24], (2, 2)), ([22, 23], [], (0, 2))],
)
def test_day_streaks(won_on, withdrawn, streaks):
    plays = [finished(f"{date(2026, 12, day)}/5") for day in won_on]
    assert day_streaks(plays, TODAY, lambda day: day.day in withdrawn) == streaks


def test_an_empty_league_says_how_to_begin(score_file):
    assert "wordworks play" in wordworks("scores").stdout
    assert not score_file.parent.exists()


def test_the_league_ranks_and_totals(score_file):
    for at, (won, score) in enumerate([(True, 2), (True, 5), (False, 6), (True, 3)]):
        add_score(score_file, "red", finished(f"r{at}", won=won, score=score, at=at))
    add_score(score_file, "blue", finished("2026-12-24/5", score=4))
    add_score(score_file, "amber", finished("a", score=4))
    add_score(score_file, "grey", finished("g", won=False))
    add_score(score_file, "idle", replace(finished("2026-12-25/5"), result=None))
    assert league() == [
        "1 red 4 3 75% 3.33 1 2 0 0",
        "2 amber 1 1 100% 4.00 1 1 0 0",
        "2 blue 1 1 100% 4.00 1 1 1 1",
        "4 grey 1 0 0% - 0 0 0 0",
        "Everyone 7 5 71% 3.60",
    ]


def test_backups_add_players_and_count_no_game_twice(score_file, tmp_path):
    add_score(score_file, "Red", finished("2026-12-24/5", won=False, at=1))
    red = write_backup(tmp_path / "red.json", finished("2026-12-24/5", at=2), finished("x", at=3))
    other = write_backup(tmp_path / "a=b.json", finished("2026-12-24/5", at=4))
    before = score_file.read_bytes()
    assert league(red, red, f"RED={red}", f"blue={other}") == [
        "1 blue 1 1 100% 3.00 1 1 1 1",
        "2 Red 2 1 50% 3.00 1 1 0 0",
        "Everyone 3 2 67% 3.00",
    ]
    assert league(other)[0].startswith("1 a=b 1")
    assert score_file.read_bytes() == before


def test_two_backups_of_one_browser_share_their_games(tmp_path):
    older = write_backup(tmp_path / "older.json", finished("x"))
    newer = write_backup(tmp_path / "newer.json", finished("x"), finished("y"))
    done = wordworks("scores", older, newer, write_backup(tmp_path / "none.json"))
    assert "Everyone 2 2" in " ".join(done.stdout.split())
    assert "1 game already counted for older" in done.stderr
    assert "none.json: it has no finished game" in done.stderr


@pytest.mark.parametrize(("argument", "cause"), [("=x.json", "needs a name"), ("a=x.json", "x.json: cannot")])
def test_a_bad_backup_argument(argument, cause):
    assert cause in wordworks("scores", argument, check=False).stderr


def test_names_stay_text_and_stay_aligned(score_file):
    for name in ["\x1b[2J[bold]", "two\nlines", "名前です", "🎲", "e\u0301", "É", "\u202eback", "\udcff"]:
        add_score(score_file, name, finished("x"))
    shown = wordworks("scores").stdout
    assert {r"\x1b[2J[bold]", r"two\nlines", r"\u202eback", "名前です"} <= set(shown.split())
    assert len({cell_len(line) for line in shown.splitlines()[:-3]}) == 1
    assert "Everyone 7" in " ".join(shown.split())
    assert "名前です" in wordworks("scores", env={"PYTHONIOENCODING": "latin-1"}).stdout
