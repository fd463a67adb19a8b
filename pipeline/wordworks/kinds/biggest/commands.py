"""`wordworks rounds`."""

import csv
import sys
from pathlib import Path

import click

from wordworks.kinds.opening import Opener, game_option
from wordworks.support.errors import printable
from wordworks.support.options import data_option


@click.group()
def rounds() -> None:
    """Work with Biggest Word's rounds."""


@rounds.command()
@data_option
@game_option
@click.option(
    "--count", type=click.IntRange(1, 1000), default=20, show_default=True, help="How many to propose."
)
@click.option("--seed", type=int, default=1, show_default=True, help="Another seed tries other ideas.")
@click.pass_obj
def suggest(opener: Opener, data: Path | None, game_id: str | None, count: int, seed: int) -> None:
    """Propose new rounds, as text to append to the game's rounds.toml."""
    from wordworks.kinds.biggest.catalogue import rounds_name
    from wordworks.kinds.biggest.suggest import suggest_rounds

    with (
        opener.game(data, "biggest", game_id) as scope,
        (progress := scope.warehouse.progress).step("Try ideas"),
    ):
        suggestions, name = suggest_rounds(scope, count, seed), rounds_name(scope)
    click.echo(f"\n# For data/{name}." + "".join(each.as_toml() for each in suggestions), nl=False)
    if len(suggestions) < count:
        progress.warn(f"only {len(suggestions)} good new rounds were found. Another --seed may find more.")


@rounds.command()
@data_option
@game_option
@click.pass_obj
def export(opener: Opener, data: Path | None, game_id: str | None) -> None:
    """Write every round's words as CSV: id, rule, word, n_letters."""
    from wordworks.support.tabular import spreadsheet_safe

    with opener.game(data, "biggest", game_id) as scope:
        rows = scope.rows("from valid_words order by id, n_letters desc, word")
        written = scope.alphabet.written
    rules = {rule: spreadsheet_safe(printable(rule)) for rule in {row[1] for row in rows}}
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(["id", "rule", "word", "n_letters"])
    writer.writerows((id_, rules[rule], written(word), length) for id_, rule, word, length in rows)


COMMANDS = (rounds,)
