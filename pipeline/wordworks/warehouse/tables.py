"""A finished table: its rows in the cache, and what publishing it takes."""

from typing import TYPE_CHECKING, Any, NamedTuple

from wordworks.support.digest import digest
from wordworks.warehouse.jobs import literal
from wordworks.warehouse.memory import Memory

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection


class Table(NamedTuple):
    content: str
    """The checksum of the Parquet file with its rows. For a view or macro, a digest of what it reads."""
    columns: list[list[str]]
    """Names and types. A view or macro has none."""
    finishing: list[str]
    """The statements that are run in the published file: comments, indexes, and a view or macro itself."""
    parents: list[str]

    @property
    def digest(self) -> str:
        """What the tables made from it depend on. A changed comment does not make them again."""
        return digest(self.content, repr(self.columns))

    def select(self, source: str) -> str:
        """Parquet lacks some of DuckDB's types, so each column is cast back."""
        return f"""select {", ".join(f'"{name}"::{kind} as "{name}"' for name, kind in self.columns)} from {source}"""


def store(connection: "DuckDBPyConnection", memory: Memory, name: str, *, sort: bool) -> tuple[str, Any]:
    """Puts a table's rows in the cache, and returns their checksum and columns.

    A table whose job gives no order is sorted, so that equal rows give an equal checksum.
    """
    rows = f"from {name}{' order by all' * sort}"
    content = memory.cache.add(
        lambda path: connection.execute(f"copy ({rows}) to {literal(path)} (format parquet)")
    )
    memory.note_file(content)
    return content, [row[:2] for row in connection.execute(f"describe {name}").fetchall()]
