"""A database that makes each table the first time that a query needs it."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, Self

import duckdb

from wordworks.progress import Progress
from wordworks.project import Project
from wordworks.sources.packages import Packages
from wordworks.warehouse import jobs
from wordworks.warehouse.loaders import Loader


class Warehouse:
    """Tables in `raw` and `stage` live in memory; only the others reach the file."""

    def __init__(
        self,
        project: Project,
        loaders: Iterable[Loader],
        packages: Packages,
        progress: Progress,
        file: Path | None = None,
    ) -> None:
        self.project = project
        self.packages = packages
        self.progress = progress
        self.remarks: list[str] = []
        self.built: set[str] = set()
        self._loaders = {loader.table: loader for loader in loaders}
        self._jobs = jobs.find_jobs()
        # Without this setting DuckDB 1.x cannot open the file.
        self.connection = duckdb.connect(
            file or ":memory:", config={"storage_compatibility_version": "v1.0.0"}
        )
        self.connection.execute("set enable_progress_bar = false")
        self.connection.execute("attach ':memory:' as raw; attach ':memory:' as stage")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.connection.close()

    def use(self, loader: Loader) -> None:
        """Adds a loader, or puts it in the place of one that has not run yet."""
        self._loaders[loader.table] = loader

    def build(self, *tables: str) -> None:
        for table in tables:
            if table in self.built:
                continue
            if table in self._loaders:
                self.progress.detail(table)
                self._loaders[table].load(self)
            else:
                sql = self.render(self._jobs[table])
                self.build(*(name for name in self.tables_behind(sql) if name != table))
                self.progress.detail(table)
                self.connection.execute(sql)
            self.built.add(table)

    def tables_behind(self, sql: str) -> list[str]:
        return [name for name in jobs.tables_read(sql) if name in self._jobs or name in self._loaders]

    def render(self, path: Path) -> str:
        return jobs.render(path, config=self.project.config, rows=self.rows)

    def rows(self, sql: str, *parameters: Any) -> list[Any]:
        self.build(*self.tables_behind(sql))
        return self.connection.execute(sql, parameters).fetchall()

    def records(self, sql: str, *parameters: Any) -> list[dict[str, Any]]:
        rows = self.rows(sql, *parameters)
        names = [column[0] for column in self.connection.description]
        return [dict(zip(names, row, strict=True)) for row in rows]

    def column(self, sql: str, *parameters: Any) -> list[Any]:
        return [row[0] for row in self.rows(sql, *parameters)]

    def value(self, sql: str, *parameters: Any) -> Any:
        return self.rows(sql, *parameters)[0][0]
