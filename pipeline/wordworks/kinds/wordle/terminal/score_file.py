"""Every player's games: one file of JSON lines, which is only ever added to."""

import json
import os
import unicodedata
from dataclasses import asdict, dataclass, field
from pathlib import Path

from platformdirs import user_data_path

from wordworks.reading.backup import Play, distinct, parse_play

LONGEST_NAME = 40
FORMAT = 1
LOCK_SECONDS = 10


def score_path(game_id: str = "wordle") -> Path:
    """Each game has a file of its own."""
    name = "scores.jsonl" if game_id == "wordle" else f"scores-{game_id}.jsonl"
    home = os.environ.get("WORDWORKS_HOME")
    return (Path(home).expanduser() if home else user_data_path("wordworks")) / name


def player_key(name: str) -> str:
    """Zoë and ZOË are one player, however the accent was typed."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


@dataclass
class Scores:
    entries: list[tuple[str, Play]] = field(default_factory=list)
    """Each save with its player's name. A daily has one for every move."""
    damaged_lines: list[int] = field(default_factory=list)
    newer_lines: list[int] = field(default_factory=list)

    def history(self, player: str) -> list[Play]:
        key = player_key(player)
        return distinct([play for name, play in self.entries if player_key(name) == key])


def read_scores(path: Path) -> Scores:
    """A line that cannot be read is skipped, and stays in the file."""
    scores = Scores()
    lines = path.read_bytes().splitlines() if path.exists() else []
    for number, line in enumerate(lines, start=1):
        if not line.strip():
            continue
        try:
            saved = json.loads(line)
            if saved["format"] > FORMAT:
                scores.newer_lines.append(number)
            elif saved["format"] == FORMAT and player_key(saved["player"]):
                scores.entries.append((saved["player"], parse_play(saved)))
            else:
                scores.damaged_lines.append(number)
        except (ValueError, LookupError, TypeError, RecursionError):
            scores.damaged_lines.append(number)
    return scores


def add_score(path: Path, player: str, play: Play) -> None:
    from filelock import FileLock  # slow to import, and not needed before the first guess

    fields = {key: value for key, value in asdict(play).items() if value is not None}
    line = json.dumps({"format": FORMAT, "player": player, **fields}).encode() + b"\n"
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock"), timeout=LOCK_SECONDS), path.open("a+b") as file:
        if file.seek(0, os.SEEK_END):
            file.seek(-1, os.SEEK_END)
            # A kill may have left half a line, which must not swallow this one.
            line = line if file.read(1) == b"\n" else b"\n" + line
        file.write(line)
        file.flush()
        os.fsync(file.fileno())
