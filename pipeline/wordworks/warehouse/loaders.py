"""Loaders: Python functions whose rows become tables in the `raw` catalogue."""

import inspect
import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wordworks import atomic
from wordworks.digest import digest
from wordworks.locations import cache_folder
from wordworks.reading import text

if TYPE_CHECKING:
    from wordworks.warehouse.database import Warehouse

ReadRows = Callable[["Warehouse"], Iterable[Sequence[Any]]]
BATCH_ROWS = 100_000


@dataclass(frozen=True)
class Loader:
    name: str
    columns: str
    read: ReadRows
    pinned: bool = False
    """The rows depend on pinned packages alone, so they are kept in the cache."""

    @property
    def table(self) -> str:
        return f"raw.{self.name}"

    def load(self, warehouse: "Warehouse") -> None:
        connection = warehouse.connection
        connection.execute(f"create or replace table {self.table} ({self.columns})")
        if not self.pinned:
            self._insert(warehouse)
        elif (cached := self._cache_file(warehouse)).is_file():
            connection.read_parquet(str(cached)).insert_into(f"raw.main.{self.name}")
        else:
            self._insert(warehouse)
            with atomic.replacing(cached) as draft:
                connection.sql(f"from {self.table}").write_parquet(str(draft))

    def _cache_file(self, warehouse: "Warehouse") -> Path:
        code = (Path(inspect.getfile(reader)).read_bytes() for reader in (self.read, text))
        return cache_folder() / "tables" / f"{self.name}-{digest(warehouse.packages.key, *code)}.parquet"

    def _insert(self, warehouse: "Warehouse") -> None:
        # Whole columns cross as JSON: quick, and no guess at types can turn the word "null" into a value.
        types = [column.split()[1] for column in self.columns.split(",")]
        lists = ", ".join(f"""unnest(from_json(?, '["{kind}"]'))""" for kind in types)
        rows = iter(self.read(warehouse))
        while batch := list(islice(rows, BATCH_ROWS)):
            columns = [json.dumps(column, default=str) for column in zip(*batch, strict=True)]
            warehouse.connection.execute(f"insert into {self.table} select {lists}", columns)


def loader(columns: str, *, pinned: bool = False) -> Callable[[ReadRows], Loader]:
    """Makes a function the loader of `raw.<its name>`."""
    return lambda read: Loader(read.__name__, columns, read, pinned)
