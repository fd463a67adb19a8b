"""Finds the tables that a query reads. Parsing is slow, so the answers are kept between builds."""

from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

from wordworks.support.digest import code_digest, digest
from wordworks.support.sealed import read_sealed, write_sealed

QUERIES_KEPT = 2000


class Parents:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._parsed: dict[str, list[str]] = {}

    def of(self, sql: str) -> list[str]:
        key = digest(code_digest(), sql)
        if key not in self._kept and key not in self._parsed:
            self._parsed[key] = tables_read(sql)
        return self._kept[key] if key in self._kept else self._parsed[key]

    def save(self) -> None:
        if self._parsed:
            write_sealed(self._path, dict(islice((self._parsed | self._kept).items(), QUERIES_KEPT)))

    @cached_property
    def _kept(self) -> dict[str, list[str]]:
        return dict(read_sealed(self._path) or {})


def tables_read(sql: str) -> list[str]:
    """The tables that the statements name, as they are written. A name given by `with` is not a table."""
    import sqlglot  # slow to import, and only a job that runs needs it
    from sqlglot import exp

    def is_named_by_with(table: exp.Table) -> bool:
        node: Any = table
        while node.parent:
            node, child = node.parent, node
            if isinstance(node, exp.With):
                visible = node.expressions if node.recursive else node.expressions[: child.index]
            else:
                visible = [] if isinstance(child, exp.With) else getattr(node, "ctes", [])
            if not table.db and any(each.alias.lower() == table.name.lower() for each in visible):
                return True
        return False

    statements = [statement for statement in sqlglot.parse(sql, "duckdb") if statement]
    if any(isinstance(statement, exp.Command) for statement in statements):
        raise ValueError(
            f"sqlglot cannot parse this, so its tables are unknown. Write it another way:\n{sql}"
        )
    tables = (table for statement in statements for table in statement.find_all(exp.Table))
    names = (
        ".".join(part.name for part in table.parts).lower()
        for table in tables
        if table.name and not is_named_by_with(table)
    )
    return list(dict.fromkeys(names))
