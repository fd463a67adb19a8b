"""The temporary table `plays`: the site's backups, one row a move."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from duckdb import DuckDBPyConnection

from wordworks.analysis.moves import Columns, describe_move
from wordworks.reading.backup import Play, distinct, named_backup, read_backup
from wordworks.warehouse.jobs import literal

Backup = tuple[str, Path]
"""A player's name, and a file."""

COMMENT = (
    "Not in the file: `wordworks query --plays FILE` makes it from the site's backups. One row a move; "
    "player, game and id together name a game."
)
COLUMNS = {
    "player": ("text", "The NAME in --plays NAME=FILE, or else the file's name."),
    "game": ("text", "wordle, biggest, cacaple or proxle."),
    "id": ("text", "The game's id. That of a scheduled puzzle starts with its day."),
    "day": ("date", "The day of a scheduled puzzle, as in the schedules; null for any other."),
    "mode": ("text", "daily, archive, practice, or one of a game's own modes."),
    "move_number": ("integer", "The move's place in its game, from 1."),
    "kind": ("text", "guess, hint, undo, skip, quit, verdict (Biggest Word's last move) or other."),
    "word": ("text", "The word guessed or hinted."),
    "answer": ("text", "Wordle and Proxle: the word to find."),
    "round_id": ("integer", "Biggest Word: the round, as in rounds."),
    "valid": ("boolean", "Biggest Word: the dictionary had the word. Null until the game ends."),
    "start": ("text", "Cacaple: the start word."),
    "target": ("text", "Cacaple: the word to reach."),
    "par": ("integer", "Cacaple: the par that the game was played at."),
    "slot": ("integer", "Proxle: the slot of the guess's first letter, from 0."),
    "temperature": ("integer", "Proxle: the reading that the guess was given, from 0 to 100."),
    "won": ("boolean", "The whole game was won; null while it is unfinished."),
    "score": ("integer", "The whole game's score: guesses (Wordle, Proxle), points, or steps over par (Cacaple)."),
    "played_at": ("timestamp", "When the game's last move was made, in UTC."),
    "move": ("text", "The move as it was saved."),
}  # fmt: skip


@dataclass(eq=False)
class Player:
    name: str
    saves: list[tuple[str, Play]]
    marks: set[object]
    """What makes another backup this player's: the name, or a game with the same moves at the same moment."""


def create_plays(connection: DuckDBPyConnection, backups: Sequence[Backup]) -> None:
    types = {name: kind for name, (kind, _) in COLUMNS.items()} | {"played_at": "bigint"}
    rows = [row for player in _players(backups) for row in _rows(player)]
    # JSON lets a backup hold half of a surrogate pair, which DuckDB refuses.
    text = json.dumps(rows, ensure_ascii=False, default=str).encode(errors="replace").decode()
    connection.execute(
        f"""create temporary table plays as
        from (select unnest(from_json(?, {literal(json.dumps([types]))}), recursive := true))
        select * replace (make_timestamp(played_at) as played_at)""",
        [text],
    )
    connection.execute(f"comment on table plays is {literal(COMMENT)}")
    for name, (_, comment) in COLUMNS.items():
        connection.execute(f'comment on column plays."{name}" is {literal(comment)}')


def named_backups(arguments: Sequence[str]) -> list[Backup]:
    """Each is NAME=FILE, or a file that gives its own name: its whole path, if another shares that name."""
    given = {argument: named_backup(argument) for argument in arguments}
    unnamed = {path for argument, (_, path) in given.items() if path == Path(argument)}
    stems = Counter(path.stem for path in unnamed)
    return [
        (path.as_posix() if path in unnamed and stems[name] > 1 else name, path)
        for name, path in given.values()
    ]


def _players(backups: Sequence[Backup]) -> list[Player]:
    players: list[Player] = []
    for name, path in backups:
        saves = [(game, play) for game, plays in read_backup(path).items() for play in plays]
        marks: set[object] = {
            name,
            *((game, play.id, play.at, play.moves) for game, play in saves if play.moves),
        }
        players.append(Player(name, saves, marks))
        first, *others = [player for player in players if player.marks & marks]
        for other in others:
            first.saves += other.saves
            first.marks |= other.marks
            players.remove(other)
    return players


def _rows(player: Player) -> Iterator[Columns]:
    for game in sorted({game for game, _ in player.saves}):
        for play in distinct([play for its_game, play in player.saves if its_game == game]):
            shared = {
                "player": player.name,
                "game": game,
                "id": play.id,
                "day": play.day,
                "mode": play.mode,
                "won": play.result and play.result.won,
                "score": play.result and play.result.score,
                "played_at": round(play.at * 1_000_000),
            }
            for position in range(len(play.moves)):
                yield shared | {"move_number": position + 1} | describe_move(game, play, position)
