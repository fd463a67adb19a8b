"""`wordworks list`, `candidates`, `languages` and `texts`."""

from pathlib import Path

import click

from wordworks.support.errors import UserError, printable
from wordworks.support.options import FILE, data_option


@click.command("list")
@click.argument("file", type=FILE)
@click.option("--language", metavar="CODE", default="en", show_default=True, help="Whose alphabet it is in.")
@data_option
def list_words(file: Path, language: str, data: Path | None) -> None:
    """Print a word list as the build would read it, one word a line.

    FILE#NAME chooses one of several sheets or arrays.
    """
    from wordworks.project.settings.reader import open_language
    from wordworks.reading.parts import split_part
    from wordworks.reading.word_list import read_word_list

    alphabet = open_language(data, language)[0].alphabet
    words = read_word_list(Path(split_part(str(file))[0]), alphabet.for_readers, name=file.name)
    for remark in [*words.remarks, *words.merges]:
        click.echo(printable(remark), err=True)
    if not words.spellings:
        raise UserError("no words were found in it.", file=file)
    click.echo(alphabet.written("\n".join(words.words)))


@click.command()
@click.argument("game")
@data_option
def candidates(game: str, data: Path | None) -> None:
    """Write the words that GAME could offer, once they are read, into your list read.txt."""
    from wordworks.kinds.reading import write_candidates
    from wordworks.project.building.scopes import open_tables
    from wordworks.project.settings.reader import editable_folder, open_project
    from wordworks.support.progress import Progress

    project = open_project(editable_folder(data))
    chosen = project.game(game)
    with open_tables(project, Progress()) as tables:
        lengths = chosen.settings.word_lengths(project.layers, chosen.language.alphabet)
        path, count = write_candidates(tables.of_game(chosen), list(lengths))
    advice = f"Added {count:,} words to {path}. Read them, and delete the unfit. Then run `wordworks schedule update`."
    click.echo(
        printable(advice if count else f"Every well-known word that {chosen.id} could offer was read.")
    )


@click.command()
@data_option
def languages(data: Path | None) -> None:
    """List the languages that a game can have, with their sources and licences."""
    from wordworks.languages.listing import describe_languages
    from wordworks.reading.layers import Layers
    from wordworks.support.locations import data_folder

    click.echo(printable("\n\n".join(describe_languages(Layers(data_folder(data))))))


@click.command()
@click.argument("game", required=False)
@data_option
def texts(game: str | None, data: Path | None) -> None:
    """Print the bundled interface texts of GAME, or of the first game, as lines to copy and change."""
    from wordworks.project.settings.reader import open_project
    from wordworks.site.own_texts import flattened
    from wordworks.site.texts import load_texts
    from wordworks.support.toml_lines import toml_lines

    project = open_project(data)
    chosen = project.game(game) if game else project.games[0]
    entries = flattened(load_texts(chosen.language.texts, chosen.kind.name))
    click.echo(toml_lines({".".join(key): value for key, value in entries}), nl=False)
