"""Makes a scope's tables, each when a query first names it.

A name that a scope lacks is looked up in its parent, so a game's SQL reads its language's tables by their plain names.
"""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, cast

from wordworks.reading.fields import Group
from wordworks.support.digest import digest
from wordworks.support.locations import SQL
from wordworks.warehouse import jobs
from wordworks.warehouse.catalog import Catalog, Table
from wordworks.warehouse.inputs import Inputs
from wordworks.warehouse.loaders import Loader
from wordworks.warehouse.warehouse import Warehouse


class Tables(Inputs):
    def __init__(
        self,
        warehouse: Warehouse,
        name: str,
        folders: Sequence[Path],
        loaders: Iterable[Loader] = (),
        parent: "Tables | None" = None,
    ) -> None:
        super().__init__(warehouse, name)
        self.folders, self.jobs = folders, jobs.find_jobs(folders)
        self._parent, self._catalog = parent, Catalog(warehouse, name)
        self._loaders = {f"raw.{loader.name}": loader for loader in loaders}
        self._unsaved: set[str] = set()
        self._tables: dict[str, Table] = {}

    def use(self, loader: Loader) -> None:
        """Adds a loader of rows that are not saved anywhere, or puts it in the place of one not yet run."""
        self._loaders[f"raw.{loader.name}"] = loader
        self._unsaved.add(f"raw.{loader.name}")

    def table(self, name: str) -> Table:
        """One of this scope's own tables, from the cache if possible."""
        if name not in self._tables:
            recalled = None if name in self._unsaved else self.warehouse.steps.recall(f"{self.name}: {name}")
            self._tables[name] = recalled.value if recalled else self._make(name)
        return self._tables[name]

    def stored_rows(self, name: str) -> str:
        """A query that reads one of this scope's tables from the cache, in any connection."""
        while not (path := self.warehouse.steps.cache.file(self.table(name).content)):
            self._tables[name] = self._make(name)
        return self.table(name).select(f"read_parquet({jobs.literal(path)})")

    def render(self, path: Path) -> str:
        """A job may use `scope`, and by their plain names its groups of values, such as `settings`."""
        groups = {
            name: self.value_at(name) for name, each in vars(self.values).items() if isinstance(each, Group)
        }
        helpers = {"packages": self.warehouse.packages, "lines_of": jobs.lines_of, "replaced": jobs.replaced}
        text = self.sql_text(path.relative_to(SQL).as_posix())
        return jobs.render(text, self.sql_text, {"scope": self, **groups, **helpers})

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
            if loader := self._loaders.get(name):
                return self._catalog.store_rows(name, loader.columns, loader.read(self))
            return self._run(name)

        outcome = self.warehouse.steps.run(f"{self.name}: {name}", compute, keep=name not in self._unsaved)
        return cast(Table, outcome.value)

    def _run(self, name: str) -> Table:
        job = cast(jobs.Job, self._read("job", name))
        statements = [
            each.query for each in self.warehouse.connection.extract_statements(self.render(job.path))
        ]
        query = _body(statements[0])
        if job.makes != "table":
            parents = (self._read("table", parent).digest for parent in self._named_in(query, name))
            return Table(digest(query, *parents), [], statements)
        self._provide(query, name)
        # An unpublished table has no order of its own. Sorted, equal rows give an equal checksum.
        return self._catalog.store(
            f"from ({query}\n){' order by all' if '.' in name else ''}", statements[1:]
        )

    def _named_in(self, sql: str, own_name: str = "") -> list[str]:
        return [name for name in jobs.names_in(sql) if self._owner(name) not in (None, (self, own_name))]

    def _provide(self, sql: str, own_name: str = "") -> None:
        """Makes each table that it names readable here, under that name."""
        for name in self._named_in(sql, own_name):
            self._read("table", name)
            owner, its_name = cast(tuple[Tables, str], self._owner(name))
            owner._open(its_name)
            if name == its_name:
                self._add_view(name, f"create view {name} as from {owner._catalog.full_name(name)}")

    def _open(self, name: str) -> None:
        if name in self._catalog.views:
            return
        if (table := self.table(name)).columns:
            self._add_view(name, f"create view {name} as {self.stored_rows(name)}")
        else:
            self._provide(_body(table.finishing[0]), name)
            self._add_view(name, table.finishing[0])

    def _add_view(self, name: str, statement: str) -> None:
        if name not in self._catalog.views:
            self._catalog.connection.execute(statement)
            self._catalog.views.add(name)

    def _owner(self, name: str) -> "tuple[Tables, str] | None":
        """The scope that makes a table, and its name there. "language_en.words" names another scope's."""
        other, _, rest = name.partition(".")
        if other in self.warehouse.scopes:
            return cast(Tables, self.warehouse.scopes[other])._owner(rest)
        if (name := name.removeprefix("main.")) in self.jobs or name in self._loaders:
            return self, name
        return self._parent._owner(name) if self._parent else None


def _body(statement: str) -> str:
    """What follows "create table NAME as"."""
    return jobs.TABLE_MADE.split(statement, 1)[-1].partition(" as")[2].rstrip().removesuffix(";")
