"""The real command, played from standard input."""

import csv
import subprocess
import sys
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.kinds.wordle.terminal.support import DATA, TODAY, colours, dealt, league, play, write_backup
from tests.support.commands import run
from wordworks.kinds.wordle.terminal.playing import Conversation
from wordworks.kinds.wordle.terminal.puzzles import Choices, Dealer
from wordworks.kinds.wordle.terminal.score_file import read_scores
from wordworks.kinds.wordle.terminal.screen import Screen, choose_palette

pytestmark = pytest.mark.usefixtures("words")

with (DATA / "schedule/wordle.csv").open() as schedule:
    DAYS = {row["day"]: row for row in csv.DictReader(schedule)}
DAILY = DAYS["2026-12-25"]["word5"]
MISS = "xylyl"
"""A valid guess that is far too rare to be an answer."""
MISSES = [MISS, "aahed", "zoeal", "qophs", "xysti", "fyrds"]


def at(moment, zone):
    return {"WORDWORKS_NOW": datetime.fromisoformat(moment).replace(tzinfo=ZoneInfo(zone)).isoformat()}


def test_the_menu_takes_each_command():
    shown = play(typed=["--HELP", "what", "-h", "--game", "--quit", "-h"]).stdout
    assert shown.index("-g, --game") < shown.index("> --HELP")
    assert shown.count("Each guess must be a real word") == 2
    assert "That is not a command" in shown
    assert shown.endswith("6 guesses left.\n> --quit\nGoodbye.\n")


def test_the_menu_changes_the_player_and_a_game_ends_with_a_grid_to_share():
    shown = play("--daily", "--player", "red", typed=["-p Blue", "", MISS, DAILY]).stdout
    assert "2/6" in shown
    assert "🟩🟩🟩🟩🟩" in shown
    assert league()[0].startswith("1 Blue 1 1 ")


def test_quit_leaves_unless_it_is_a_guess():
    assert play("-g", typed=["quit", MISS]).stdout.endswith("> quit\nGoodbye.\n")
    assert "5 guesses left" in play("-g", "--length", 4, "--seed", 7, typed=["quit"]).stdout


def test_each_command_is_also_a_flag():
    assert "Each guess must be a real word" in play("-h").stdout
    assert play("-q", typed=["-g"]).stdout == "Goodbye.\n"
    assert play("-g").stdout.startswith("\nRandom word, 5 letters")


def test_a_win_and_a_loss_and_their_scores(words):
    first, second = dealt(words, 2, seed=7)
    refused = ["cat", "qqqqq", "", "\x07\x1b[2J", "x" * 9999]
    typed = [*refused, " XŸLYL ", first.upper(), "stray", "", *MISSES, "\x1b", "-g"]
    shown = play("-g", "--seed", 7, "--player", "red", typed=typed).stdout
    assert shown.count("Enter exactly 5 letters.") == 4
    assert "QQQQQ is not a valid 5-letter word." in shown
    assert f"You won in 2 guesses! The answer was {first.upper()}." in shown
    assert words.by_length[5].definitions[first][:20] in shown
    left = sum(colours(MISS, word) == colours(MISS, first) for word in words.by_length[5].answers)
    assert f"  {left:,} left\n" in shown
    assert f"You lost. The answer was {second.upper()}." in shown
    assert shown.count("6 guesses left.") == 2
    assert "\x1b" not in shown
    assert "\x07" not in shown
    assert league()[0] == "1 red 2 1 50% 2.00 0 1 0 0"


def test_help_and_quit_are_guesses_in_a_game_and_leaving_is_no_loss(score_file):
    shown = play("-g", "--length", 4, "--guesses", 9, "--theme", "Food", typed=["help", "quit"]).stdout
    assert "4 letters, food" in shown
    assert "7 guesses left." in shown
    assert not score_file.exists()


def test_giving_up_is_a_loss_once_a_guess_is_made():
    shown = play("-g", typed=["-g", MISS, "-g"]).stdout
    assert shown.index("type a guess") < shown.index("You lost.")
    assert " 1 0 0% " in league()[0]


def test_a_narrow_window_gets_the_answers_left_as_a_sentence():
    shown = play("-g", "--daily", typed=[MISS, DAILY], env={"COLUMNS": "24"}).stdout
    assert "Answers left, out of" in shown
    assert max(map(len, shown.splitlines())) < 24


def test_closed_input_or_output_leaves_cleanly():
    for closing in ("<&-", ">&-"):
        run("sh", "-c", f'"$0" -m wordworks play -g --data "$1" {closing}', sys.executable, DATA)


def test_a_screen_reader_hears_each_letter():
    shown = " ".join(play("-g", "--daily", "--screen-reader", typed=[DAILY]).stdout.split())
    assert ", ".join(f"{letter} correct" for letter in DAILY.upper()) in shown


@pytest.mark.parametrize(
    ("moment", "zone", "title", "row"),
    [
        ("2027-03-28T23:59", "Europe/Paris", "#452, 2027-03-28", "2027-03-28"),
        ("2027-03-29T00:01", "Europe/Paris", "#453, 2027-03-29", "2027-03-29"),
        ("2027-10-31T23:59", "Europe/Paris", "#669, 2027-10-31", "2027-10-31"),
        ("2027-11-01T00:01", "Europe/Paris", "#670, 2027-11-01", "2027-11-01"),
        ("2027-01-01T12:00", "America/Los_Angeles", "#366, 2027-01-01", "2027-01-01"),
        ("2027-01-01T12:00", "Asia/Kolkata", "#366, 2027-01-01", "2027-01-01"),
        ("2027-01-01T12:00", "Pacific/Auckland", "#366, 2027-01-01", "2027-01-01"),
        ("2029-01-01T12:00", "UTC", f"#{len(DAYS) + 1}, 2029-01-01", min(DAYS)),
    ],
)
def test_the_daily_is_the_schedules_word_for_the_local_date(moment, zone, title, row):
    shown = play("-g", "--daily", "--length", 7, typed=[DAYS[row]["word7"]], env=at(moment, zone)).stdout
    assert f"Daily {title}" in shown
    assert "You won in 1 guess!" in shown


def test_a_daily_resumes_and_counts_once_for_each_player(score_file, tmp_path):
    play("-g", "--daily", "--player", "red", typed=[MISS])
    resumed = play("-g", "--daily", "--player", "RED", typed=[DAILY]).stdout
    assert "Carrying on where you left off. 5 guesses left." in resumed
    again = play("-g", "--daily", "--player", "red", typed=[DAILY, ""]).stdout
    assert again.index("already played") < again.index("Random word")
    play("-g", "--daily", "--player", "blue", typed=[DAILY])
    backup = write_backup(tmp_path / "red.json", *read_scores(score_file).history("blue"))
    assert league(backup)[:2] == ["1 blue 1 1 100% 1.00 1 1 1 1", "2 red 1 1 100% 2.00 1 1 1 1"]


@pytest.mark.parametrize(("won_at", "mode"), [("2026-12-26T00:01", "daily"), ("2026-12-28T09:00", "archive")])
def test_a_daily_that_runs_past_midnight_stays_that_days(words, score_file, monkeypatch, won_at, mode):
    class NightOwl:
        def line(self, _prompt):
            monkeypatch.setenv("WORDWORKS_NOW", won_at)
            return DAILY

        def enter(self):
            return "-q"

    monkeypatch.setenv("WORDWORKS_NOW", "2026-12-25T23:59")
    screen = Screen(choose_palette(colour_blind=False, screen_reader=False), words.voice)
    Conversation(screen, NightOwl(), Dealer(words, Choices(daily=True), TODAY), "red", score_file).run(
        menu=False
    )
    [saved] = read_scores(score_file).history("red")
    assert (saved.id, saved.mode, saved.result.won) == ("2026-12-25/5", mode, True)


def test_a_daily_open_in_two_terminals_keeps_its_first_result():
    command = [sys.executable, "-m", "wordworks", "play", "-g", "--daily", "--data", DATA]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as slower:
        assert any("guesses left" in line for line in slower.stdout)
        play("-g", "--daily", typed=MISSES)
        assert "that result stands" in slower.communicate(f"{DAILY}\n")[0]
    assert " 1 0 0% " in league()[0]


def test_a_game_that_cannot_be_saved_is_still_played(score_file):
    score_file.mkdir(parents=True)
    shown = play("-g", "--daily", typed=[DAILY]).stdout
    assert "You won" in shown
    assert "could not be saved" in shown


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--length", 11], "no answers of 11 letters"),
        (["--length", 16], "3<=x<=15"),
        (["--guesses", 0], "1<=x<=99"),
        (["--player", " "], "a name has 1 to 40 characters"),
        (["--daily", "--seed", 0, "--guesses", 9], "cannot take --seed or --guesses"),
        (["--theme", "\x1b[2J"], r'no theme called "\x1b[2j"'),
        (["--data", "nowhere"], "there is no wordworks.toml here"),
    ],
)
def test_a_wrong_option_gets_its_cause(options, cause):
    assert cause in play(*options, check=False).stderr
