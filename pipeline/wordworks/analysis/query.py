"""Runs an analyst's SQL, and sends the result where it is wanted."""

import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import duckdb

from wordworks.analysis.database import Database, database_file, open_database
from wordworks.analysis.plays import create_plays, named_backups
from wordworks.analysis.questions import Analyses
from wordworks.analysis.results import WRITERS
from wordworks.support import atomic
from wordworks.support.errors import UserError

FILE_FORMATS = ("csv", "json", "parquet")


def run_query(
    kinds: Analyses, sql: str, db: Path, plays: Sequence[str], output: Path | None, chosen: str | None
) -> None:
    format_name = _format(output, chosen)
    backups = named_backups(plays)
    if output:
        _check_output(output, [database_file(db), *(path for _, path in backups)])
    with open_database(db) as database, ThreadPoolExecutor(1) as worker:
        if backups:
            create_plays(kinds, database, backups)
        # A thread that is inside DuckDB may never notice Ctrl+C, so this one only waits.
        try:
            worker.submit(_answer, database, sql, output, format_name).result()
        except KeyboardInterrupt:
            database.connection.interrupt()
            raise


def _answer(database: Database, sql: str, output: Path | None, format_name: str) -> None:
    try:
        result: duckdb.DuckDBPyRelation | None = database.connection.sql(sql)
        if result is None:
            raise UserError("the query is empty.", remedy='Try: wordworks query "show tables"')
        if output:
            _save(result, output, format_name)
        else:
            WRITERS[format_name](result, sys.stdout)
    except duckdb.Error as error:
        raise _explained(str(error), database) from None


def _format(output: Path | None, chosen: str | None) -> str:
    if output is None:
        if chosen == "parquet":
            raise UserError("Parquet cannot be printed.", remedy="Add --output FILE.")
        return chosen or "table"
    if (name := chosen or output.suffix.lower().removeprefix(".")) not in FILE_FORMATS:
        raise UserError(
            "its name does not say which format to write.",
            file=output,
            remedy="End it in .csv, .json or .parquet, or add --format.",
        )
    return name


def _check_output(output: Path, inputs: Sequence[Path]) -> None:
    if not output.exists():
        return
    if not output.is_file():
        raise UserError("this is not an ordinary file.", file=output, remedy="Leave out --output to print.")
    if any(path.exists() and path.samefile(output) for path in inputs):
        raise UserError("the query reads this file, so will not replace it.", file=output)


def _save(result: duckdb.DuckDBPyRelation, output: Path, format_name: str) -> None:
    try:
        with atomic.replacing(output.resolve()) as draft:
            draft.touch()
            if format_name == "parquet":
                result.write_parquet(str(draft), use_tmp_file=False)
            else:
                with draft.open("w", encoding="utf-8", newline="") as stream:
                    WRITERS[format_name](result, stream)
    except OSError as error:
        raise UserError(f"it cannot be written: {error.strerror}.", file=output) from None


def _explained(message: str, database: Database) -> UserError:
    if "name plays does not exist" in message:
        return UserError(
            "no plays are loaded.", remedy="Add --plays FILE, with a backup exported from the site."
        )
    remedy = None
    if "Table with name" in message:
        remedy = f"This build has: {', '.join(database.tables)}."
    elif "read-only mode" in message or "base table" in message:
        remedy = "The database is never changed. For scratch work, use: create temp table ..."
    return UserError(f"the query failed. {message}", remedy=remedy)
