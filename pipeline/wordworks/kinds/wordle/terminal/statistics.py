"""A player's figures, derived from their games as in core/statistics.ts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from wordworks.reading.backup import Play, Result

Withdrawn = Callable[[date], bool]


class Streaks(NamedTuple):
    current: int
    best: int


@dataclass(frozen=True)
class Totals:
    played: int
    won: int
    guesses_in_wins: float

    @property
    def win_rate(self) -> int:
        """A half rounds up, as in the browser; Python's `round` would take it to the even number."""
        return (200 * self.won + self.played) // (2 * self.played) if self.played else 0

    @property
    def average_guesses(self) -> float | None:
        return self.guesses_in_wins / self.won if self.won else None


def totals(plays: Sequence[Play]) -> Totals:
    results = _results(plays)
    scores = [float(result.score) for result in results if result.won]
    return Totals(len(results), len(scores), sum(scores))


def win_streaks(plays: Sequence[Play]) -> Streaks:
    """Runs of wins, game after game. The games are oldest first."""
    run = best = 0
    for result in _results(plays):
        run = run + 1 if result.won else 0
        best = max(best, run)
    return Streaks(run, best)


def day_streaks(plays: Sequence[Play], today: date, withdrawn: Withdrawn) -> Streaks:
    """Runs of days whose puzzle was won on the day. A withdrawn day breaks no run; nor does an unplayed today."""
    dailies = [
        (day, play.result.won) for play in plays if play.mode == "daily" and play.result and (day := play.day)
    ]

    def joined(earlier: date, later: date) -> bool:
        return all(withdrawn(earlier + timedelta(days)) for days in range(1, (later - earlier).days))

    run = best = 0
    last = None
    for day in sorted({day for day, won in dailies if won}):
        run = run + 1 if last and joined(last, day) else 1
        best, last = max(best, run), day
    lost_today = (today, False) in dailies and (today, True) not in dailies
    return Streaks(run if last and joined(last, today) and not lost_today else 0, best)


def _results(plays: Sequence[Play]) -> list[Result]:
    return [play.result for play in plays if play.result]
