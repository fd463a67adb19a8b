"""Opens finished databases read-only, and turns DuckDB's failures into messages."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from wordworks.languages.alphabet import Alphabet
from wordworks.site.output import Output
from wordworks.support.errors import UserError
from wordworks.warehouse.jobs import literal

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

SIGNATURE = b"DUCK"
SIGNATURE_OFFSET = 8
BUILD_IT = "Run `wordworks build`, or name a words.duckdb or the folder that holds one."


class BuiltGame(NamedTuple):
    """A row of the table games."""

    id: str
    kind: str
    language: str
    title: str
    schema: str
    section: str

    @property
    def label(self) -> str:
        is_plain = self.schema == "main" or self.title.lower() == self.id
        return self.id.capitalize() if is_plain else f"{self.title} ({self.id})"


class BuiltLanguage(NamedTuple):
    """A row of the table languages."""

    code: str
    name: str
    schema: str
    folder: str
    section: str
    alphabet: Alphabet


class Database:
    """One build. `look_in` and `look_at` choose the schemas whose tables a query may name plainly."""

    def __init__(self, connection: "DuckDBPyConnection", given: Path, alias: str) -> None:
        self.connection = connection
        self.alias = alias
        self.file = database_file(given)
        self._attach()
        self._path = ["main"]
        self._tables = self.rows(
            "from information_schema.tables select table_schema, table_name where table_catalog = ? order by all",
            alias,
        )
        if not self.has("games", "languages"):
            raise UserError(
                "this version of Wordworks did not build this database.", file=self.file, remedy=BUILD_IT
            )

    @property
    def tables(self) -> list[str]:
        return [name if schema == "main" else f"{schema}.{name}" for schema, name in self._tables]

    @cached_property
    def games(self) -> list[BuiltGame]:
        return [BuiltGame(*row) for row in self.rows(f"from {self.alias}.main.games")]

    @cached_property
    def languages(self) -> dict[str, BuiltLanguage]:
        rows = self.rows(f"from {self.alias}.main.languages")
        return {row[0]: BuiltLanguage._make([*row[:-1], Alphabet(**json.loads(row[-1]))]) for row in rows}

    def look_in(self, *schemas: str) -> None:
        """Plain names are looked up in these schemas, and then in main."""
        self._path = [
            *(schema for schema in schemas if schema != "main" and schema in dict(self._tables)),
            "main",
        ]
        self.connection.execute(
            f"set search_path = {literal(','.join(f'{self.alias}.{each}' for each in self._path))}"
        )

    def look_at(self, game: BuiltGame) -> None:
        self.look_in(game.schema, self.languages[game.language].schema)

    def has(self, *tables: str) -> bool:
        return all(any((schema, table) in self._tables for schema in self._path) for table in tables)

    def is_in(self, table: str, word: str) -> bool:
        return self.first(f"from {table} select 1 where word = ?", word) is not None

    def setting(self, section: str, key: str) -> str | None:
        """Its value with its name, as in "2.5 (languages.en.min_zipf)"."""
        found = self.first("from build_info select value where name = ?", f"{section}.{key}")
        return found and f"{found[0]} ({section}.{key})"

    def rows(self, sql: str, *parameters: Any) -> list[Any]:
        return self.connection.execute(sql, parameters).fetchall()

    def column(self, sql: str, *parameters: Any) -> list[Any]:
        return [row[0] for row in self.rows(sql, *parameters)]

    def first(self, sql: str, *parameters: Any) -> Any:
        """The first row, or None."""
        return next(iter(self.rows(sql, *parameters)), None)

    def _attach(self) -> None:
        import duckdb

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
def connect() -> Iterator["DuckDBPyConnection"]:
    """A connection to attach builds to. It downloads no extension unasked, and ignores Python's variables."""
    import duckdb  # slow to import, and every kind imports this module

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
        database.look_in()
        yield database
