"""Python against the browser's own code, on seeded inputs."""

import json
import random
from collections import Counter
from dataclasses import asdict
from datetime import date, timedelta
from pathlib import Path

import pytest

from tests.kinds.wordle.terminal.support import TODAY, as_saved, finished
from tests.support.commands import ROOT, run
from wordworks.kinds.wordle.rules import Game, Refusal, duplicate_note, judge, known_letters, step
from wordworks.kinds.wordle.terminal.statistics import day_streaks, totals, win_streaks
from wordworks.reading.backup import Result, read_backup
from wordworks.schedule.days import Days
from wordworks.sources.node import find_node

CALL_EACH = """
const calls = JSON.parse(require("fs").readFileSync(0, "utf8"));
const twin = require(process.argv[1])[process.argv[2]];
console.log(JSON.stringify(calls.map((call) => twin(...call))));
"""


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    bundle, node = tmp_path_factory.mktemp("twin") / "twin.cjs", find_node().program
    options = ["--bundle", "--format=cjs", f"--outfile={bundle}"]
    run(node, ROOT / "node_modules/esbuild/bin/esbuild", Path(__file__).with_name("twin.ts"), *options)
    return lambda name, calls: json.loads(
        run(node, "-e", CALL_EACH, bundle, name, stdin=json.dumps(calls, default=str)).stdout
    )


def scrambles(seeded, count):
    """Words from a few letters, since repeats are where the rules get hard."""
    length, letters = seeded.randint(4, 10), seeded.sample("abcdefghijklmnopqrstuvwxyz", seeded.randint(2, 7))
    return ["".join(seeded.choices(letters, k=length)) for _ in range(count)]


def test_colours_agree(browser, words):
    seeded = random.Random(1)
    pairs = [scrambles(seeded, 2) for _ in range(5000)]
    pairs += [seeded.sample(each.answers, 2) for each in words.by_length.values() for _ in range(500)]
    ours = [
        [[clue.name.lower() for clue in judge(*pair)], (note := duplicate_note(*pair)) and vars(note)]
        for pair in pairs
    ]
    assert ours == browser("colours", pairs)


def test_hard_and_strict_agree(browser):
    seeded, calls, ours = random.Random(2), [], []
    while len(calls) < 8000:
        answer, stray, *before = scrambles(seeded, seeded.randint(3, 5))
        if answer in before:
            continue
        # Near misses get past the first checks and reach the later ones.
        near = "".join(seeded.choices(pair, (4, 1))[0] for pair in zip(answer, stray, strict=True))
        game = Game(answer, 40, seeded.choice(["hard", "strict"]), tuple(before))
        after = step(game, near)
        known = {letter: clue.name.lower() for letter, clue in known_letters(game).items()}
        calls.append([answer, game.difficulty, before, near])
        ours.append([vars(after) if isinstance(after, Refusal) else None, known])
        if game.difficulty == "strict":
            fits = all(judge(guess, near) == judge(guess, answer) for guess in before)
            assert isinstance(after, Game) == fits
    assert ours == browser("refusal", calls)
    kinds = ("mustBeAt", "mustContain", "notAt", "onlySoMany", None)
    seen = Counter(refusal and refusal["key"] for refusal, _ in ours)
    assert min(seen[kind] for kind in kinds) >= 20, seen


@pytest.mark.parametrize(
    ("pattern", "stops"), [("1111111", False), ("10000000001111100", False), ("1111100", True)]
)
def test_the_days_agree(browser, pattern, stops):
    calendar = Days(date(2026, 1, 1), 20, pattern, stops)
    days = [calendar.first + timedelta(offset) for offset in range(-20, 120)]
    theirs = browser("scheduled", [[asdict(calendar), day] for day in days])
    assert [[calendar.row(day), calendar.number(day), str(calendar.following(day))] for day in days] == theirs


def test_statistics_agree(browser):
    seeded, calls, ours = random.Random(3), [], []
    days = [TODAY + timedelta(offset) for offset in range(-8, 2)]
    for _ in range(500):
        ids = [f"{day}/{length}" for day in days for length in (5, 6) if seeded.random() < 0.5]
        modes = seeded.choices(["daily", "archive"], (6, 1), k=len(ids))
        plays = [
            finished(x, won=seeded.random() < 0.7, mode=mode) for x, mode in zip(ids, modes, strict=True)
        ]
        withdrawn = seeded.sample(days, 2)
        calls.append([[as_saved(play) for play in plays], TODAY, withdrawn])
        figures, by_day = totals(plays), day_streaks(plays, TODAY, withdrawn.__contains__)
        ours.append([figures.played, figures.win_rate, *win_streaks(plays), *by_day])
    assert ours == browser("figures", calls)


def test_a_backup_that_the_site_wrote_is_read(browser, tmp_path):
    [text] = browser("backup", [["k3x9", "float", ["crane", "float"]]])
    (tmp_path / "site.json").write_text(text)
    [play] = read_backup(tmp_path / "site.json")["wordle"]
    assert (play.id, play.mode, play.moves) == ("k3x9", "practice", ("crane", "float"))
    assert (play.puzzle, play.result) == ({"answer": "float", "limit": 6}, Result(True, 2))
