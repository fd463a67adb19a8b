"""Options that several commands take."""

from pathlib import Path

import click

FOLDER = click.Path(file_okay=False, path_type=Path)
FILE = click.Path(dir_okay=False, path_type=Path)
DAY = click.DateTime(["%Y-%m-%d"])

data_option = click.option(
    "--data",
    type=FOLDER,
    help="The data folder.  [default: ./data if it has a wordworks.toml, else the bundled one]",
)
out_option = click.option("--out", type=FOLDER, default="build", show_default=True, help="The output folder.")
