"""Writes words.duckdb. A copy of the last build's file is patched, so only the tables that changed are written."""

import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from wordworks.support.digest import code_digest, digest
from wordworks.warehouse.jobs import literal, replaced
from wordworks.warehouse.scope import Scope

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

Contents = dict[str, str]
"""What a file holds: a digest for each "table main.words", "view main.wordnik" or "macro main.similarity"."""


class Publication(NamedTuple):
    scope: Scope
    name: str
    stand_ins: Mapping[str, str]
    """The characters that stand for letters such as ch. The file has the letters themselves."""

    @property
    def schema(self) -> str:
        return "main" if self.scope.jobs[self.name].in_main else self.scope.schema

    @property
    def label(self) -> str:
        return f"{self.scope.jobs[self.name].makes} {self.schema}.{self.name}"

    @property
    def digest(self) -> str:
        table = self.scope.table(self.name)
        # A view or macro stores no rows, so it stays while the tables under it change.
        rows = table.digest if table.columns else ""
        return digest(code_digest(), rows, repr(self.stand_ins), *table.finishing)


def write_database(
    publications: Iterable[Publication], draft: Path, last: Path, last_contents: Contents
) -> Contents:
    """Makes no draft if the last file is already right. With no `last_contents`, that file is not used."""
    wanted = {publication.label: publication for publication in publications}
    contents = {label: publication.digest for label, publication in wanted.items()}
    if contents == last_contents:
        return contents
    import duckdb  # slow to import

    kept = {label for label in last_contents if last_contents[label] == contents.get(label)}
    if kept:
        shutil.copyfile(last, draft)
    # DuckDB 1.x cannot open a file in a later storage format.
    with duckdb.connect(draft, config={"storage_compatibility_version": "v1.0.0"}) as connection:
        connection.execute("set enable_progress_bar = false")
        if kept:
            _drop(connection, sorted(last_contents.keys() - kept), {each.schema for each in wanted.values()})
        # Tables first, because views and macros read them.
        for label in sorted(wanted, key=lambda label: not label.startswith("table")):
            if label not in kept:
                _write(connection, wanted[label])
    return contents


def _drop(connection: "DuckDBPyConnection", labels: list[str], schemas_kept: set[str]) -> None:
    for label in labels:
        connection.execute(f"drop {label}")
    for schema in {label.split()[1].partition(".")[0] for label in labels} - schemas_kept:
        connection.execute(f"drop schema {schema}")
    # Frees their blocks for the new tables, so that the file does not grow with every build.
    connection.execute("checkpoint")


def _write(connection: "DuckDBPyConnection", publication: Publication) -> None:
    scope, name, stand_ins = publication
    scope.warehouse.progress.detail(name)
    table = scope.table(name)
    connection.execute(
        f"create schema if not exists {publication.schema}; set schema = {literal(publication.schema)}"
    )
    if table.columns:
        columns = ", ".join(
            f'{_written(column, kind, stand_ins)} as "{column}"' for column, kind in table.columns
        )
        connection.execute(f"create table {name} as select {columns} from ({scope.stored_rows(name)})")
    for statement in table.finishing:
        connection.execute(statement)


def _written(column: str, kind: str, stand_ins: Mapping[str, str]) -> str:
    if stand_ins and kind == "VARCHAR[]":
        return f'[{replaced("item", stand_ins)} for item in "{column}"]'
    return replaced(f'"{column}"', stand_ins if kind == "VARCHAR" else {})
