"""The temporary table `plays`: the site's backups, one row a move."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from wordworks.analysis.database import Database
from wordworks.analysis.moves import COMMANDS, Columns
from wordworks.analysis.questions import Analyses
from wordworks.reading.backup import Play, distinct, named_backup, read_backup
from wordworks.warehouse.jobs import literal

Backup = tuple[str, Path]
"""A player's name, and a file."""

COMMENT = (
    "Not in the file: `wordworks query --plays FILE` makes it from the site's backups. One row a move; "
    "player, game and id together name a game."
)
FIRST_COLUMNS = {
    "player": ("text", "The NAME in --plays NAME=FILE, or else the file's name."),
    "game": ("text", "The game's id, as in games."),
    "id": ("text", "The id of this one game played. That of a scheduled puzzle starts with its day."),
    "day": ("date", "The day of a scheduled puzzle, as in the schedules; null for any other."),
    "mode": ("text", "daily, archive, practice, or one of a game's own modes."),
    "move_number": ("integer", "The move's place in its game, from 1."),
    "kind": ("text", "guess, hint, undo, skip, quit, verdict (Biggest Word's last move) or other."),
    "word": ("text", "The word guessed or hinted."),
    "answer": ("text", "The word to find, in a game that has one."),
}
LAST_COLUMNS = {
    "won": ("boolean", "The whole game was won; null while it is unfinished."),
    "score": ("integer", "The whole game's score: guesses (Wordle, Proxle), points, or steps over par (a ladder)."),
    "played_at": ("timestamp", "When the game's last move was made, in UTC."),
    "move": ("text", "The move as it was saved."),
}  # fmt: skip


@dataclass(eq=False)
class Player:
    name: str
    saves: list[tuple[str, Play]]
    marks: set[object]
    """What makes another backup this player's: the name, or a game with the same moves at the same moment."""


def create_plays(kinds: Analyses, database: Database, backups: Sequence[Backup]) -> None:
    connection = database.connection
    own_columns = {
        name: column for analysis in kinds.values() for name, column in analysis.move_columns.items()
    }
    columns = FIRST_COLUMNS | own_columns | LAST_COLUMNS
    types = {name: kind for name, (kind, _) in columns.items()} | {"played_at": "bigint"}
    rows = [row for player in _players(backups) for row in _rows(kinds, database, player)]
    # JSON lets a backup hold half of a surrogate pair, which DuckDB refuses.
    text = json.dumps(rows, ensure_ascii=False, default=str).encode(errors="replace").decode()
    connection.execute(
        f"""create temporary table plays as
        from (select unnest(from_json(?, {literal(json.dumps([types]))}), recursive := true))
        select * replace (make_timestamp(played_at) as played_at)""",
        [text],
    )
    connection.execute(f"comment on table plays is {literal(COMMENT)}")
    for name, (_, comment) in columns.items():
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


def _rows(kinds: Analyses, database: Database, player: Player) -> Iterator[Columns]:
    # A game's saves stay under its first id.
    renamed = dict(
        database.rows("from build_info select name, value ->> 0 where name like 'games.%.former_ids'")
    )
    known = {renamed.get(f"{game.section}.former_ids") or game.id: game for game in database.games}
    for game in sorted({game for game, _ in player.saves}):
        built = known.get(game)
        language = built and database.languages.get(built.language)
        for play in distinct([play for its_game, play in player.saves if its_game == game]):
            shared = {
                "player": player.name,
                "game": built.id if built else game,
                "id": play.id,
                "day": play.day,
                "mode": play.mode,
                "won": play.result and play.result.won,
                "score": play.result and play.result.score,
                "played_at": round(play.at * 1_000_000),
            }
            for position, move in enumerate(play.moves):
                own = kinds[built.kind].describe_move(play, position) if built else {}
                if language:
                    own |= {
                        name: language.alphabet.written(x) for name, x in own.items() if isinstance(x, str)
                    }
                yield (
                    shared
                    | {"move_number": position + 1, "kind": COMMANDS.get(move, "other"), "move": move}
                    | own
                )
