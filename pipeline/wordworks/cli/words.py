"""`wordworks list`."""

from pathlib import Path

import click

from wordworks.support.errors import UserError, printable
from wordworks.support.options import FILE


@click.command("list")
@click.argument("file", type=FILE)
def list_words(file: Path) -> None:
    """Print a word list as the build would read it, one word a line."""
    from wordworks.reading.word_list import read_word_list

    words = read_word_list(file)
    for remark in words.remarks:
        click.echo(printable(remark), err=True)
    if not words.spellings:
        raise UserError("no words were found in it.", file=file)
    click.echo("\n".join(words.words))
