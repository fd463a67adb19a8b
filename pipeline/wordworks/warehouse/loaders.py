"""Loaders: Python functions whose rows become tables in the schema `raw`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection
    from pandas import DataFrame

Rows = Iterable[Sequence[Any]]
Read = Callable[[Any], "Rows | DataFrame"]
"""Takes the Scope, through which it must read everything: that is how the cache knows when to run it again."""

BATCH_ROWS = 200_000


@dataclass(frozen=True)
class Loader:
    name: str
    columns: str
    read: Read

    @property
    def table(self) -> str:
        return f"raw.{self.name}"


def loader(columns: str) -> Callable[[Read], Loader]:
    """Makes a function the loader of `raw.<its name>`."""
    return lambda read: Loader(read.__name__, columns, read)


def insert(connection: "DuckDBPyConnection", table: str, rows: "Rows | DataFrame") -> None:
    for frame in _frames(rows):
        connection.register("frame", frame)
        connection.execute(f"insert into {table} from frame")
        connection.unregister("frame")


def _frames(rows: "Rows | DataFrame") -> Iterator["DataFrame"]:
    import pandas as pd  # slow to import, and only a loader that runs needs it

    if isinstance(rows, pd.DataFrame):
        yield rows
        return
    remaining = iter(rows)
    while batch := list(islice(remaining, BATCH_ROWS)):
        # As objects, so that pandas guesses no type and a column of numbers can hold nulls.
        yield pd.DataFrame([tuple(row) for row in batch], dtype=object)
