"""`wordworks query`, `wordworks explain` and `wordworks diff`."""

import io
import sys
from pathlib import Path

import click

from wordworks.support.options import FILE

BUILD = click.Path(path_type=Path)

db_option = click.option(
    "--db",
    type=BUILD,
    default="build/words.duckdb",
    show_default=True,
    help="The database, or the build folder that holds it.",
)


def _prepare_output(*, as_data: bool = False) -> None:
    """Piped data is UTF-8 on every system. A character that a terminal lacks is spelled out."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        encoding = "utf-8" if as_data and not sys.stdout.isatty() else None
        sys.stdout.reconfigure(encoding=encoding, errors="backslashreplace")


@click.command()
@click.argument("sql")
@db_option
@click.option(
    "--plays",
    metavar="[NAME=]FILE",
    multiple=True,
    help="A backup from the site, to load as the table plays. Repeatable.",
)
@click.option("--output", "-o", type=FILE, help="Write every row to this .csv, .json or .parquet file.")
@click.option(
    "--format",
    "format_name",
    type=click.Choice(["csv", "json", "parquet"], case_sensitive=False),
    help="The format, if --output does not say. CSV and JSON can be printed.",
)
def query(sql: str, db: Path, plays: tuple[str, ...], output: Path | None, format_name: str | None) -> None:
    """Run SQL on the database, read-only.

    Give - as the SQL to read it from standard input. "show tables" lists what there is.
    """
    from wordworks.analysis.query import run_query
    from wordworks.kinds.kind import analyses

    if sql == "-":
        sql = sys.stdin.buffer.read().decode("utf-8-sig", errors="replace")
    _prepare_output(as_data=format_name is not None)
    run_query(analyses(), sql, db, plays, output, format_name)


@click.command()
@click.argument("word")
@click.argument("other", required=False)
@db_option
def explain(word: str, other: str | None, db: Path) -> None:
    """Say where a word came from and what each game makes of it.

    With OTHER, show how a game that compares words scores that guess when WORD is the answer.
    """
    from wordworks.analysis.explain import explain as explanation
    from wordworks.kinds.kind import analyses

    _prepare_output()
    click.echo(explanation(analyses(), db, word, other))


@click.command()
@click.argument("old", type=BUILD)
@click.argument("new", type=BUILD)
@click.option(
    "--all", "everything", is_flag=True, help="List every difference, not the first few of each kind."
)
def diff(old: Path, new: Path, everything: bool) -> None:
    """List the words, answers, rounds and days that differ between two builds.

    OLD and NEW are databases, or the build folders that hold them.
    """
    from wordworks.analysis.diff import diff as differences
    from wordworks.kinds.kind import analyses

    _prepare_output()
    click.echo(differences(analyses(), old, new, everything=everything))


@click.command(hidden=True)
@db_option
def schema(db: Path) -> None:
    """Print docs/schema.md, for `make schema`."""
    from wordworks.analysis.schema import schema_page
    from wordworks.kinds.kind import analyses

    _prepare_output(as_data=True)
    click.echo(schema_page(analyses(), db), nl=False)
