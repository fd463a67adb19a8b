"""A scope's own database in DuckDB's memory. It holds only views: the rows are in the cache, as Parquet files."""

from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from wordworks.support.digest import digest
from wordworks.warehouse.jobs import literal
from wordworks.warehouse.loaders import Rows, insert
from wordworks.warehouse.warehouse import Warehouse

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection


class Table(NamedTuple):
    content: str
    """The checksum of the Parquet file with its rows. For a view or macro, a digest of what it reads."""
    columns: list[tuple[str, str]]
    """Names and types. A view or macro has none."""
    finishing: list[str]
    """The statements that are run in the published file: its comments, after a view or macro itself."""

    @property
    def digest(self) -> str:
        """What the tables made from it depend on. A changed comment does not make them again."""
        return digest(self.content, repr(self.columns))

    def select(self, source: str) -> str:
        """Parquet lacks some of DuckDB's types, so each column is cast back."""
        columns = ", ".join(f'"{name}"::{kind} as "{name}"' for name, kind in self.columns)
        return f"select {columns} from {source}"


class Catalog:
    def __init__(self, warehouse: Warehouse, name: str) -> None:
        self._warehouse, self._name = warehouse, name
        self.views: set[str] = set()

    @property
    def connection(self) -> "DuckDBPyConnection":
        """Plain names in its next statement mean this scope's tables."""
        return self._attached.execute(f"use {self._name}")

    def full_name(self, name: str) -> str:
        return f"{self._name}.{name if '.' in name else f'main.{name}'}"

    def store_rows(self, name: str, columns: str, rows: Rows) -> Table:
        self.connection.execute(f"create or replace table {name} ({columns})")
        insert(self._attached, self.full_name(name), rows)
        table = self.store(f"from {name}", [])
        self.connection.execute(f"drop table {name}")
        return table

    def store(self, query: str, finishing: list[str]) -> Table:
        """Puts a query's rows in the cache."""
        steps, connection = self._warehouse.steps, self.connection
        content = steps.cache.add(
            lambda path: connection.execute(f"copy ({query}) to {literal(path)} (format parquet)")
        )
        steps.record.files.append(content)
        return Table(
            content, [row[:2] for row in connection.execute(f"describe {query}").fetchall()], finishing
        )

    @cached_property
    def _attached(self) -> "DuckDBPyConnection":
        name = self._name
        return self._warehouse.connection.execute(
            f"attach ':memory:' as {name}; create schema {name}.raw; create schema {name}.stage"
        )
