"""What the analysts' commands ask of a kind. Its queries name its tables plainly, whichever schema they are in."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

from wordworks.analysis.database import BuiltGame, Database
from wordworks.analysis.facts import scheduled
from wordworks.analysis.moves import Columns, guess
from wordworks.reading.backup import Play

WITHDRAWN = "withdrawn is not null as withdrawn"


@dataclass(frozen=True)
class Subject:
    """Rows that `diff` compares."""

    title: str
    table: str
    columns: str
    """The first names a row; the others are compared."""
    clauses: str = ""
    dated: bool = False
    """A row's name starts with its day."""


def _days_only(database: Database, game: BuiltGame, word: str) -> Iterator[str]:
    query = "from puzzles select day, number, withdrawn, '' where game = ? and word = ? order by day"
    return scheduled(database.rows(query, game.id, word), could_be=True)


@dataclass(frozen=True)
class Analysis:
    facts: Callable[[Database, BuiltGame, str], Iterator[str]] = _days_only
    """The lines of `explain` about a word of the game's language."""
    further_words: str | None = None
    """A table of the words that it accepts, if some are not in the dictionary."""
    describe_pair: Callable[[Database, str, str], list[str]] | None = None
    """The lines of `explain WORD OTHER`."""
    subjects: tuple[Subject, ...] = ()
    describe_move: Callable[[Play, int], Columns] = lambda play, position: guess(play.moves[position])
    """One saved move, as columns of `plays`. A backup can hold anything, so a wrong shape gives nulls."""
    move_columns: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """The type and comment of each column that it adds to `plays`."""


Analyses = Mapping[str, Analysis]
"""By the name of the kind."""
