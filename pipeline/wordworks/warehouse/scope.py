"""Queries on the tables of one language, of one game, or of the site as a whole."""

from typing import Any

from wordworks.warehouse.tables import Tables


class Scope(Tables):
    def rows(self, sql: str, *parameters: Any) -> list[Any]:
        self._provide(sql)
        return self._catalog.connection.execute(sql, parameters).fetchall()

    def records(self, sql: str, *parameters: Any) -> list[dict[str, Any]]:
        rows = self.rows(sql, *parameters)
        names = [column[0] for column in self.warehouse.connection.description]
        return [dict(zip(names, row, strict=True)) for row in rows]

    def column(self, sql: str, *parameters: Any) -> list[Any]:
        return [row[0] for row in self.rows(sql, *parameters)]

    def value(self, sql: str, *parameters: Any) -> Any:
        return self.rows(sql, *parameters)[0][0]
