"""`wordworks ladder`."""

from pathlib import Path

import click

from wordworks.kinds.ladder.limits import DISTANCES, LENGTHS, USUAL_LENGTH
from wordworks.kinds.opening import Opener
from wordworks.support.errors import UserError
from wordworks.support.options import data_option


@click.group()
def ladder() -> None:
    """Work with word ladders."""


@ladder.command()
@data_option
@click.option("--language", metavar="CODE", required=True, help="`wordworks languages` lists the codes.")
@click.option(
    "--length", type=click.IntRange(LENGTHS[0], LENGTHS[-1]), default=USUAL_LENGTH, show_default=True
)
@click.option("--count", type=click.IntRange(min=1), default=20, show_default=True, help="How many to list.")
@click.pass_obj
def suggest(opener: Opener, data: Path | None, language: str, length: int, count: int) -> None:
    """Rank targets by their fair starts: well-known words with a shortest path of well-known words."""
    from wordworks.kinds.ladder.targets import rank_targets
    from wordworks.support.tabular import aligned

    with (
        opener.language(data, language, [length]) as scope,
        scope.warehouse.progress.step("Rank the targets"),
    ):
        ranked = rank_targets(scope, length, DISTANCES)
    if not ranked:
        raise UserError(
            f"its words of {length} letters do not connect: no target has a fair start {DISTANCES[0]} steps away.",
            remedy="Try a shorter --length, or add words.",
        )
    rows = [(each.spelling, each.fair_starts, each.starts) for each in ranked[:count]]
    click.echo(aligned([("target", "fair starts", "starts"), *rows]))


COMMANDS = (ladder,)
