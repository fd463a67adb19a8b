"""How long `wordworks play` takes to show its first prompt."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from wordworks.kinds.wordle.terminal.playing import PROMPT
from wordworks.kinds.wordle.terminal.score_file import FORMAT
from wordworks.kinds.wordle.terminal.words import cache_key
from wordworks.support.locations import BUNDLED_DATA
from wordworks.support.memo import memo_file

TARGET_SECONDS = 0.5
RUNS = 7
TEN_YEARS = 3650


def measure() -> list[tuple[str, str, str, bool | None]]:
    """Rows of what was measured, the figure, the target, and whether it was met."""
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        _seconds_to_prompt(home)  # so that no download is timed
        memo_file(*cache_key(BUNDLED_DATA, None)).unlink()
        preparing = _seconds_to_prompt(home)
        menu = median(_seconds_to_prompt(home) for _ in range(RUNS))
        _write_scores(home / "scores.jsonl")
        game = median(_seconds_to_prompt(home, "--game") for _ in range(RUNS))
    target = f"{TARGET_SECONDS} s"
    return [
        ("Terminal: first prompt, preparing the words", f"{preparing:.1f} s", "", None),
        ("Terminal: first prompt", f"{menu:.2f} s", target, menu <= TARGET_SECONDS),
        (
            f"Terminal: first board, {TEN_YEARS:,} games saved",
            f"{game:.2f} s",
            target,
            game <= TARGET_SECONDS,
        ),
    ]


def _seconds_to_prompt(home: Path, *options: str) -> float:
    """From before the interpreter starts until the prompt has been read."""
    command = [sys.executable, "-m", "wordworks", "play", "--data", str(BUNDLED_DATA), "--player", "bench"]
    environment, pipe = {**os.environ, "WORDWORKS_HOME": str(home)}, subprocess.PIPE
    started = time.perf_counter()
    with subprocess.Popen(
        [*command, *options], stdin=pipe, stdout=pipe, stderr=pipe, env=environment
    ) as game:
        shown = b""
        while not shown.endswith(PROMPT.encode()):
            if not game.stdout or not (more := os.read(game.stdout.fileno(), 4096)):
                raise RuntimeError(f"wordworks play showed no prompt: {game.communicate()[1].decode()}")
            shown += more
        seconds = time.perf_counter() - started
        game.communicate()
    return seconds


def _write_scores(path: Path) -> None:
    game = {
        "format": FORMAT,
        "player": "bench",
        "mode": "practice",
        "puzzle": {"answer": "float", "limit": 6},
        "moves": ["crane", "about", "gloat", "float"],
        "result": {"won": True, "score": 4},
    }
    path.write_text("".join(json.dumps({**game, "id": str(n), "at": n}) + "\n" for n in range(TEN_YEARS)))
