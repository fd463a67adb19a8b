"""Writes words.duckdb. A copy of the last build's file is patched, so only the tables that changed are written."""

import shutil
from collections.abc import Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Self

from wordworks.support.digest import digest
from wordworks.warehouse.jobs import literal, replaced
from wordworks.warehouse.scope import Scope

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

Contents = dict[str, str]
"""What a file holds: a digest for each "table main.words", "view main.wordnik" or "macro main.similarity"."""


class _Change(NamedTuple):
    label: str
    statements: list[str]


class DatabaseWriter:
    """Writes in the background while the build goes on. It makes no draft if the last file is already right."""

    def __init__(self, draft: Path, last: Path, last_contents: Contents) -> None:
        """With no `last_contents`, the last file is not used."""
        self._draft, self._last, self._last_contents = draft, last, last_contents
        self._contents: Contents = {}
        self._definitions: list[_Change] = []
        self._background = ThreadPoolExecutor(1)
        self._writes: list[Future[None]] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._background.shutdown(cancel_futures=True)
        if "_connection" in vars(self):
            self._connection.close()

    def add(self, scope: Scope, own_schema: str, stand_ins: Mapping[str, str]) -> None:
        """Adds its tables outside `raw` and `stage`. The file has letters such as ch in place of their `stand_ins`."""
        tables, changes = {name: scope.table(name) for name in scope.jobs if "." not in name}, []
        for name, table in tables.items():
            schema = "main" if scope.jobs[name].in_main else own_schema
            label = f"{scope.jobs[name].makes} {schema}.{name}"
            # A view or macro stores no rows, so it stays while the tables under it change.
            rows = table.digest if table.columns else ""
            self._contents[label] = digest(rows, repr(stand_ins), *table.finishing)
            if self._contents[label] == self._last_contents.get(label):
                continue
            opening = f"create schema if not exists {schema}; set schema = {literal(schema)}"
            if table.columns:
                columns = ", ".join(
                    f'{_written(column, kind, stand_ins)} as "{column}"' for column, kind in table.columns
                )
                making = f"create table {name} as select {columns} from ({scope.stored_rows(name)})"
                changes.append(_Change(label, [opening, making, *table.finishing]))
            else:
                self._definitions.append(_Change(label, [opening, *table.finishing]))
        self._queue(changes)

    def finish(self) -> Contents:
        gone = sorted(self._last_contents.keys() - self._contents.keys())
        # Views and macros come last, because they read the tables.
        self._queue([*self._definitions, *(_Change(label, []) for label in gone)])
        for write in self._writes:
            write.result()
        for schema in _schemas(self._last_contents) - _schemas(self._contents):
            self._connection.execute(f"drop schema {schema}")
        if self._writes:
            self._connection.execute("checkpoint")  # closing would do it too, but would hide a full disk
        return self._contents

    def _queue(self, changes: list[_Change]) -> None:
        if changes:
            self._writes.append(self._background.submit(self._write, changes))

    def _write(self, changes: list[_Change]) -> None:
        if outdated := [change.label for change in changes if change.label in self._last_contents]:
            # The checkpoint frees their blocks for the new tables, so that the file does not grow with every build.
            self._connection.execute("".join(f"drop {label};" for label in outdated) + "checkpoint")
        for change in changes:
            for statement in change.statements:
                self._connection.execute(statement)

    @cached_property
    def _connection(self) -> "DuckDBPyConnection":
        import duckdb  # slow to import

        if self._last_contents:
            shutil.copyfile(self._last, self._draft)
        # DuckDB 1.x cannot open a file in a later storage format.
        connection = duckdb.connect(self._draft, config={"storage_compatibility_version": "v1.0.0"})
        return connection.execute("set enable_progress_bar = false")


def _schemas(contents: Contents) -> set[str]:
    return {label.split()[1].partition(".")[0] for label in contents}


def _written(column: str, kind: str, stand_ins: Mapping[str, str]) -> str:
    if stand_ins and kind == "VARCHAR[]":
        return f'[{replaced("item", stand_ins)} for item in "{column}"]'
    return replaced(f'"{column}"', stand_ins if kind == "VARCHAR" else {})
