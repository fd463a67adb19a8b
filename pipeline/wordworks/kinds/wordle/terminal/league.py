"""The league: the score file's players and those of backups, with no game counted twice."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from rich.cells import cell_len

from wordworks.kinds.wordle.terminal.score_file import player_key, read_scores
from wordworks.kinds.wordle.terminal.statistics import Totals, Withdrawn, day_streaks, totals, win_streaks
from wordworks.kinds.wordle.terminal.wording import listed, one_line
from wordworks.reading.backup import Play, distinct, read_backup
from wordworks.support.plurals import counted

HEADINGS = ("#", "Player", "Played", "Won", "Win %", "Avg guesses", "Streak", "Best", "Days", "Most")
KEY = "Streak, Best: wins in a row. Days, Most: daily words won on days in a row."
LINES_NAMED = 5


@dataclass
class Player:
    name: str
    plays: list[Play] = field(default_factory=list)


class League:
    def __init__(self, game_id: str) -> None:
        self._game_id = game_id
        self.remarks: list[str] = []
        self._players: dict[str, Player] = {}
        self._owners: dict[tuple[str, float, tuple[str, ...]], Player] = {}

    def add_score_file(self, path: Path) -> None:
        scores = read_scores(path)
        for name, play in scores.entries:
            self._player(name).plays.append(play)
        if scores.damaged_lines:
            self.remarks.append(f"{path}: left out as damaged: {_lines(scores.damaged_lines)}.")
        if scores.newer_lines:
            self.remarks.append(f"{path}: upgrade Wordworks to read {_lines(scores.newer_lines)}.")

    def add_backup(self, name: str, path: Path) -> None:
        """Two backups of one browser share games, whatever the files are called. Those go to the first."""
        player = self._player(name)
        finished = [play for play in read_backup(path).get(self._game_id, []) if play.result]
        if not finished:
            self.remarks.append(f"{path}: it has no finished game of {self._game_id.capitalize()}.")
        taken: Counter[str] = Counter()
        for play in finished:
            owner = self._owners.setdefault((play.id, play.at, play.moves), player)
            if owner is player:
                player.plays.append(play)
            else:
                taken[owner.name] += 1
        for other, count in taken.items():
            self.remarks.append(
                f"{path}: {counted(count, 'game')} already counted for {one_line(other)}. "
                "To join one player's files, give each as NAME=FILE."
            )

    def standings(self) -> list[Player]:
        """Those who have finished a game, leader first."""
        players = (Player(player.name, distinct(player.plays)) for player in self._players.values())
        ranked = (player for player in players if totals(player.plays).played)
        return sorted(ranked, key=lambda player: (_merit(player), player_key(player.name)))

    def _player(self, name: str) -> Player:
        return self._players.setdefault(player_key(name), Player(name))


def table(players: list[Player], today: date, withdrawn: Withdrawn) -> list[str]:
    merits = [_merit(player) for player in players]
    rows = [
        [
            str(merits.index(merit) + 1),
            one_line(player.name),
            *_figures(totals(player.plays)),
            *map(str, (*win_streaks(player.plays), *day_streaks(player.plays, today, withdrawn))),
        ]
        for player, merit in zip(players, merits, strict=True)
    ]
    everyone = totals([play for player in players for play in player.plays])
    heading, *body, total = _aligned(
        [list(HEADINGS), *rows, ["", "Everyone", *_figures(everyone), *[""] * 4]]
    )
    rule = "-" * len(heading)
    return [heading, rule, *body, rule, total, "", KEY]


def _merit(player: Player) -> tuple[float, ...]:
    """Most wins; then the fewest games, and the fewest guesses, that they took."""
    figures = totals(player.plays)
    return -figures.won, figures.played, figures.guesses_in_wins


def _figures(figures: Totals) -> list[str]:
    average = "-" if figures.average_guesses is None else f"{figures.average_guesses:.2f}"
    return [f"{figures.played:,}", f"{figures.won:,}", f"{figures.win_rate}%", average]


def _aligned(rows: list[list[str]]) -> Iterable[str]:
    """Measured in terminal cells, since some characters take two and some none."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = []
        for heading, cell, width in zip(HEADINGS, row, widths, strict=True):
            padding = " " * (width - cell_len(cell))
            cells.append(cell + padding if heading == "Player" else padding + cell)
        yield "  ".join(cells).rstrip()


def _lines(numbers: list[int]) -> str:
    more = [f"{len(numbers) - LINES_NAMED:,} more"] if len(numbers) > LINES_NAMED else []
    return f"line{'s' if len(numbers) > 1 else ''} {listed([*numbers[:LINES_NAMED], *more], 'and')}"
