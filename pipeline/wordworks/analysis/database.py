"""Opens finished databases read-only, and turns DuckDB's failures into messages."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import duckdb

from wordworks.errors import UserError
from wordworks.output import Output
from wordworks.warehouse.jobs import literal

SIGNATURE = b"DUCK"
SIGNATURE_OFFSET = 8
BUILD_IT = "Run `wordworks build`, or name a words.duckdb or the folder that holds one."


class Database:
    """One build. Queries may name its tables plainly while it is the connection's current database."""

    def __init__(self, connection: duckdb.DuckDBPyConnection, given: Path, alias: str) -> None:
        self.connection = connection
        self.alias = alias
        self.file = database_file(given)
        self._attach()
        self.tables = set(
            self.column("from information_schema.tables select table_name where table_catalog = ?", alias)
        )
        if not self.has("words", "sources", "exclusions"):
            raise UserError("Wordworks did not build this database.", file=self.file, remedy=BUILD_IT)

    def has(self, *tables: str) -> bool:
        return self.tables.issuperset(tables)

    def rows(self, sql: str, *parameters: Any) -> list[Any]:
        return self.connection.execute(sql, parameters).fetchall()

    def column(self, sql: str, *parameters: Any) -> list[Any]:
        return [row[0] for row in self.rows(sql, *parameters)]

    def first(self, sql: str, *parameters: Any) -> Any:
        """The first row, or None."""
        return next(iter(self.rows(sql, *parameters)), None)

    def _attach(self) -> None:
        if not self.file.is_file():
            raise UserError("there is no database here.", file=self.file, remedy=BUILD_IT)
        with self.file.open("rb") as stream:
            if not stream.read(SIGNATURE_OFFSET + len(SIGNATURE)).endswith(SIGNATURE):
                raise UserError("this is not a DuckDB database.", file=self.file, remedy=BUILD_IT)
        try:
            self.connection.execute(f"attach {literal(self.file.resolve())} as {self.alias} (read_only)")
        except duckdb.Error as error:
            if "set lock" in str(error):
                raise UserError(
                    "another program has this database open for writing.",
                    file=self.file,
                    remedy="Close it there, or open it there read-only (duckdb -readonly).",
                ) from None
            raise UserError(f"DuckDB cannot open it. {error}", file=self.file, remedy=BUILD_IT) from None


def database_file(given: Path) -> Path:
    return Output(given).database if given.is_dir() else given


@contextmanager
def connect() -> Iterator[duckdb.DuckDBPyConnection]:
    """A connection to attach builds to. It downloads no extension unasked, and ignores Python's variables."""
    config = {"autoinstall_known_extensions": "false", "python_enable_replacements": "false"}
    with duckdb.connect(config={**config}) as connection:
        connection.execute("set enable_progress_bar = false")
        try:
            yield connection
        except duckdb.Error as error:
            raise UserError(
                f"the database cannot be read. {error}",
                remedy="It is damaged, or from another version of Wordworks. Build it again.",
            ) from None
        except RuntimeError as error:
            # This is how DuckDB reports Ctrl+C.
            if "interrupted" in str(error):
                raise KeyboardInterrupt from None
            raise
        finally:
            # Closing waits for any query that is still running.
            connection.interrupt()


@contextmanager
def open_database(given: Path) -> Iterator[Database]:
    with connect() as connection:
        database = Database(connection, given, "wordworks")
        connection.execute(f"use {database.alias}")
        yield database
