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
    from wordworks.reading.own_words import unused_remark
    from wordworks.reading.parts import split_part
    from wordworks.reading.word_list import read_word_list

    alphabet = open_language(data, language)[0].alphabet
    letters = alphabet.for_readers

    # As a game's own list would play them.
    loose, path = letters._replace(fold=letters.fold_loosely), Path(split_part(str(file))[0])
    words = read_word_list(path, loose, name=file.name, shortest=2)
    remarks = [*words.remarks, *words.merges, *unused_remark(file, words.left_out)]
    if marked := [spelling for spelling in words.spellings if not letters.fold(spelling)]:
        remarks.append(
            f"{file}: entries such as {marked[0]!r} play in a game's words, but a dictionary skips them."
        )
    for remark in remarks:
        click.echo(printable(remark), err=True)
    if not words.spellings:
        raise UserError("no words were found in it.", file=file)
    lines: dict[str, None] = {}
    for spelling in words.spellings:
        # A second spelling of the same letters is shown as it is written.
        line = alphabet.written(letters.fold(spelling) or spelling)
        lines[spelling if line in lines else line] = None
    click.echo(printable("\n".join(lines)))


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
        path, count = write_candidates(tables.of_game(chosen), chosen.kind.candidates, list(lengths))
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
    from wordworks.site.own_texts import MET_FIRST, flattened
    from wordworks.site.texts import load_texts
    from wordworks.support.toml_lines import toml_lines

    project = open_project(data)
    chosen = project.game(game) if game else project.games[0]
    entries = {
        ".".join(key): value for key, value in flattened(load_texts(chosen.language.texts, chosen.kind.name))
    }
    first = {
        key: entries.pop(key) for name in MET_FIRST for key in (name, f"script.{name}") if key in entries
    }
    click.echo(f"# What a player meets first. A text that you leave out stays as it is.\n{toml_lines(first)}")
    click.echo(f"# The rest.\n{toml_lines(entries)}", nl=False)
