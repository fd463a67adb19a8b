"""The `wordworks` command. Commands import what they need when they run, so that each starts quickly."""

import gc
import io
import os
import sys

import click

from wordworks.cli.analysing import diff, explain, query, schema
from wordworks.cli.building import build, init, rename, upgrade
from wordworks.cli.opening import SiteOpener
from wordworks.cli.scheduling import schedule
from wordworks.cli.serving import serve
from wordworks.cli.words import candidates, languages, list_words, texts
from wordworks.kinds import kind_modules
from wordworks.support.errors import UserError, printable

KINDS_COMMANDS = [command for module in kind_modules("commands") for command in module.COMMANDS]


@click.group(
    commands=[
        init,
        upgrade,
        rename,
        build,
        serve,
        schedule,
        languages,
        list_words,
        candidates,
        texts,
        query,
        explain,
        diff,
        schema,
        *KINDS_COMMANDS,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "obj": SiteOpener()},
)
@click.version_option(package_name="wordworks")
def wordworks() -> None:
    """Word games that anyone can host."""


def main() -> None:
    # Imports and loaders make millions of objects and next to no cycles, so the default collects far too often.
    gc.set_threshold(200_000)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A terminal that lacks a letter should show its code, not stop the command. A file must have them all.
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="backslashreplace")
    try:
        wordworks(prog_name="wordworks")
    except UserError as error:
        _fail(str(error))
    except OSError as error:
        place = f"{os.fsdecode(error.filename)}: " if error.filename else ""
        _fail(f"{place}{error.strerror or error}.")
    finally:
        gc.freeze()  # Python would otherwise search them all again as it exits


def _fail(message: str) -> None:
    click.echo(click.style("Error: ", fg="red", bold=True) + printable(message), err=True, color=_colour())
    sys.exit(1)


def _colour() -> bool | None:
    return False if os.environ.get("NO_COLOR") else None
