"""Loaders: Python functions whose rows become tables in the schema `raw`."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from wordworks.warehouse.jobs import Code, literal

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection
    from pandas import DataFrame

Rows = Iterable[Sequence[Any]]
Read = Callable[[Any], "Rows | DataFrame | Code"]
"""Takes the Scope, through which it must read everything: that is how the cache knows when to run it again.
It may return a query, for a pinned file that DuckDB can read by itself."""

BATCH_ROWS = 200_000
FEW_ROWS = 30_000
"""So few go in as JSON, which takes less time than importing pandas. Most edits change no more."""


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


def lines_of(path: Path) -> str:
    """For a query's `from`: the lines of a UTF-8 file, in the column `line`."""
    whole_lines = "delim = '', quote = '', escape = '', header = false, auto_detect = false"
    return f"read_csv({literal(path)}, columns = {{line: 'text'}}, {whole_lines})"


def insert(connection: "DuckDBPyConnection", table: str, rows: "Rows | DataFrame | Code") -> None:
    if isinstance(rows, Code):
        connection.execute(f"insert into {table} {rows}")
        return
    for batch in _batches(rows):
        if isinstance(batch, list) and len(batch) <= FEW_ROWS:
            _insert_few(connection, table, batch)
            continue
        import pandas as pd  # slow to import

        # As objects, so that pandas guesses no type and a column of numbers can hold nulls.
        connection.register("frame", pd.DataFrame(batch, dtype=object) if isinstance(batch, list) else batch)
        connection.execute(f"insert into {table} from frame")
        connection.unregister("frame")


def _batches(rows: "Rows | DataFrame") -> Iterator["list[tuple[Any, ...]] | DataFrame"]:
    if hasattr(rows, "columns"):
        yield cast("DataFrame", rows)
        return
    remaining = iter(rows)
    while batch := list(islice(remaining, BATCH_ROWS)):
        yield [tuple(row) for row in batch]


def _insert_few(connection: "DuckDBPyConnection", table: str, rows: list[tuple[Any, ...]]) -> None:
    types = {name: kind for name, kind, *_ in connection.execute(f"describe {table}").fetchall()}
    records = json.dumps([dict(zip(types, row, strict=True)) for row in rows], default=str)
    parsed = f"from_json_strict({literal(records)}, {literal(json.dumps([types]))})"
    connection.execute(f"insert into {table} select unnest({parsed}, max_depth := 2)")
