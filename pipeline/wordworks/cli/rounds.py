"""`wordworks rounds`."""

import csv
import sys
from pathlib import Path

import click

from wordworks.cli.options import data_option
from wordworks.errors import printable


@click.group()
def rounds() -> None:
    """Work with Biggest Word's rounds."""


@rounds.command()
@data_option
@click.option(
    "--count", type=click.IntRange(1, 1000), default=20, show_default=True, help="How many to propose."
)
@click.option("--seed", type=int, default=1, show_default=True, help="Another seed tries other ideas.")
def suggest(data: Path | None, count: int, seed: int) -> None:
    """Propose new rounds, as text to append to rounds.toml."""
    from wordworks.assembly import open_project, open_warehouse
    from wordworks.progress import Progress
    from wordworks.rounds.suggest import suggest_rounds

    progress = Progress()
    with open_warehouse(open_project(data), progress) as warehouse, progress.step("Try ideas"):
        suggestions = suggest_rounds(warehouse, count, seed)
    for suggestion in suggestions:
        click.echo(f"\n# {printable(suggestion.remark)}\n{suggestion.as_toml()}", nl=False)
    if len(suggestions) < count:
        progress.warn(f"only {len(suggestions)} good new rounds were found. Another --seed may find more.")


@rounds.command()
@data_option
def export(data: Path | None) -> None:
    """Write every round's words as CSV: id, rule, word, n_letters."""
    from wordworks.assembly import open_project, open_warehouse
    from wordworks.progress import Progress
    from wordworks.tabular import spreadsheet_safe

    with open_warehouse(open_project(data), Progress()) as warehouse:
        rows = warehouse.rows("from valid_words order by id, n_letters desc, word")
    rules = {rule: spreadsheet_safe(printable(rule)) for rule in {row[1] for row in rows}}
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(["id", "rule", "word", "n_letters"])
    writer.writerows((id_, rules[rule], word, length) for id_, rule, word, length in rows)
