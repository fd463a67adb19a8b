"""Loaders: Python functions whose rows become tables in the schema `raw`."""

import json
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from wordworks.warehouse.jobs import literal

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

Rows = Iterable[Sequence[Any]]
Read = Callable[[Any], Rows]
"""Takes the scope, through which it must read everything: that is how the cache knows when to run it again."""
BATCH_ROWS = 100_000


class Loader(NamedTuple):
    name: str
    columns: str
    read: Read


def loader(columns: str) -> Callable[[Read], Loader]:
    """Makes a function the loader of `raw.<its name>`."""
    return lambda read: Loader(read.__name__, columns, read)


def insert(connection: "DuckDBPyConnection", table: str, rows: Rows) -> None:
    """Each column travels as JSON, which is quick for many rows, and for few spares the import of pandas."""
    types = (kind for _, kind, *_ in connection.execute(f"describe {table}").fetchall())
    columns = ", ".join(f"unnest(from_json_strict(?, {literal(json.dumps([kind]))}))" for kind in types)
    remaining = iter(rows)
    while batch := list(islice(remaining, BATCH_ROWS)):
        texts = [json.dumps(column, default=str) for column in zip(*batch, strict=True)]
        connection.execute(f"insert into {table} select {columns}", texts)
