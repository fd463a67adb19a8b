"""The tables of one language, of one game, or of the site as a whole.

A table is made when a query first names it. A name that a scope lacks is looked up in its parent, so a game's SQL
reads its language's tables by their plain names.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from wordworks.support.digest import digest
from wordworks.support.locations import SQL
from wordworks.warehouse import jobs
from wordworks.warehouse.inputs import Inputs, Noted
from wordworks.warehouse.loaders import Loader, insert
from wordworks.warehouse.tables import Table, store
from wordworks.warehouse.warehouse import Warehouse

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection


class Scope(Inputs):
    def __init__(
        self,
        warehouse: Warehouse,
        name: str,
        folders: Sequence[Path],
        loaders: Iterable[Loader],
        values: Mapping[str, Any],
        parent: "Scope | None" = None,
        schema: str | None = None,
    ) -> None:
        """`values` are what its work may read, such as `settings`. `schema` is where it is published."""
        super().__init__(warehouse, name, folders, {**(parent._values if parent else {}), **values})
        self.parent = parent
        self.schema = schema or name
        self.jobs = jobs.find_jobs(folders)
        self._loaders = {loader.table: loader for loader in loaders}
        self._unsaved: set[str] = set()
        self._tables: dict[str, Table] = {}

    def rows(self, sql: str, *parameters: Any) -> list[Any]:
        self._provide(self.warehouse.parents.of(sql))
        return self._connection().execute(sql, parameters).fetchall()

    def records(self, sql: str, *parameters: Any) -> list[dict[str, Any]]:
        rows = self.rows(sql, *parameters)
        names = [column[0] for column in self.warehouse.connection.description]
        return [dict(zip(names, row, strict=True)) for row in rows]

    def column(self, sql: str, *parameters: Any) -> list[Any]:
        return [row[0] for row in self.rows(sql, *parameters)]

    def value(self, sql: str, *parameters: Any) -> Any:
        return self.rows(sql, *parameters)[0][0]

    def render(self, path: Path) -> str:
        values = {name: Noted(self, name) for name in self._values}
        helpers = {"rows": self.rows, "given": self.given, "replaced": jobs.replaced}
        return jobs.render(self.sql_text(path.relative_to(SQL).as_posix()), self.sql_text, values | helpers)

    @property
    def published(self) -> list[str]:
        """The tables that reach the file: those outside `raw` and `stage`."""
        return [name for name in self.jobs if "." not in name]

    def use(self, loader: Loader) -> None:
        """Adds a loader of rows that are not saved anywhere, or puts it in the place of one not yet run."""
        self._loaders[loader.table] = loader
        self._unsaved.add(loader.table)

    def table(self, name: str) -> Table:
        """One of this scope's own tables, from the cache if possible."""
        if name not in self._tables:
            recalled = None if name in self._unsaved else self.warehouse.memory.recall(f"{self.name}: {name}")
            self._tables[name] = Table(*recalled.value) if recalled else self._make(name)
        return self._tables[name]

    def stored_rows(self, name: str) -> str:
        """A query that reads one of this scope's tables from the cache, in any connection."""
        cache = self.warehouse.memory.cache
        if not (path := cache.file(self.table(name).content)):
            self._tables[name] = self._make(name)
            path = cache.file(self.table(name).content)
        return self.table(name).select(f"read_parquet({jobs.literal(path)})")

    def _look(self, way: str, name: str) -> tuple[Any, str] | None:
        if way == "table" and (found := self._owner(name)):
            table = found[0].table(found[1])
            return table, table.digest
        if way == "job" and name in self.jobs:
            return self.jobs[name], self.jobs[name].path.relative_to(SQL).as_posix()
        return super()._look(way, name)

    def _make(self, name: str) -> Table:
        def compute() -> Table:
            self.warehouse.progress.detail(name)
            return self._load(self._loaders[name]) if name in self._loaders else self._run(name)

        outcome = self.warehouse.memory.run(f"{self.name}: {name}", compute, keep=name not in self._unsaved)
        return Table(*outcome.value)

    def _load(self, loader: Loader) -> Table:
        rows = loader.read(self)
        self._connection().execute(f"create or replace table {loader.table} ({loader.columns})")
        insert(self.warehouse.connection, f"{self.name}.{loader.table}", rows)
        self._in_catalog.add(loader.table)
        return Table(*store(self._connection(), self.warehouse.memory, loader.table, sort=False), [], [])

    def _run(self, name: str) -> Table:
        job = cast(jobs.Job, self._read("job", name))
        statements = self.warehouse.connection.extract_statements(self.render(job.path))
        first, *rest = (statement.query for statement in statements)
        making = [first, *(each.query for each in statements if each.type.name == "INSERT")]
        finishing = [statement for statement in rest if statement not in making]
        read = self.warehouse.parents.of("\n".join(making))
        parents = [each for each in read if self._owner(each) not in (None, (self, name))]
        if job.makes != "table":
            content = digest(first, *(self._read("table", parent).digest for parent in parents))
            return Table(content, [], [first, *finishing], parents)
        self._provide(parents)
        self.warehouse.progress.detail(name)
        self._connection().execute("\n".join(making))
        self._in_catalog.add(name)
        return Table(*store(self._connection(), self.warehouse.memory, name, sort="." in name), finishing, [])

    def _provide(self, names: Iterable[str]) -> None:
        """Makes each table readable here, under the name that the query gives it."""
        for name in names:
            if (found := self._owner(name)) is None:
                continue  # DuckDB will say what is wrong with it
            owner, own_name = found
            self._read("table", name)
            source = owner._source(own_name)
            if owner is not self and name == own_name and name not in self._in_catalog:
                self._connection().execute(f"create view {name} as from {source}")
                self._in_catalog.add(name)

    def _source(self, name: str) -> str:
        """The full name under which the connection can read one of this scope's tables."""
        table = self.table(name)
        if name not in self._in_catalog:
            self._provide(table.parents)
            statement = (
                f"create view {name} as {self.stored_rows(name)}" if table.columns else table.finishing[0]
            )
            if name not in self._in_catalog:  # a table whose file was damaged has just been made again
                self._connection().execute(statement)
            self._in_catalog.add(name)
        return f"{self.name}.{name if '.' in name else f'main.{name}'}"

    def _owner(self, name: str) -> "tuple[Scope, str] | None":
        """The scope that makes a table, and its name there. "language_en.words" names another scope's."""
        other, _, rest = name.partition(".")
        if other in self.warehouse.scopes:
            return cast(Scope, self.warehouse.scopes[other])._owner(rest)
        if (name := name.removeprefix("main.")) in self.jobs or name in self._loaders:
            return self, name
        return self.parent._owner(name) if self.parent else None

    @cached_property
    def _in_catalog(self) -> set[str]:
        """The tables that the connection has in this scope's own in-memory database, which the first use attaches."""
        self.warehouse.connection.execute(
            f"attach ':memory:' as {self.name}; create schema {self.name}.raw; create schema {self.name}.stage"
        )
        return set()

    def _connection(self) -> "DuckDBPyConnection":
        _ = self._in_catalog
        return self.warehouse.connection.execute(f"use {self.name}")
