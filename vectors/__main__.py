from pathlib import Path

import click

from vectors.english import make_english
from vectors.other_languages import bridge_language
from wordworks.kinds.proxle.vectors import VECTORS_FILE
from wordworks.project.settings.reader import open_language
from wordworks.support import atomic
from wordworks.support.errors import UserError
from wordworks.support.locations import BUNDLED_DATA


@click.command()
@click.argument("codes", nargs=-1)
@click.option("--data", type=Path, default=BUNDLED_DATA, help="The data folder that gets the files.")
def main(codes: tuple[str, ...], data: Path) -> None:
    """Compute the vectors of these languages, or else of each that has them. English comes first."""
    having = sorted(path.parts[-3] for path in data.glob(f"languages/*/{VECTORS_FILE}"))
    try:
        for code in codes or [*(["en"] if (data / VECTORS_FILE).exists() else []), *having]:
            path = data / f"{open_language(data, code)[0].kinds_folder}{VECTORS_FILE}"
            atomic.write_text(path, make_english() if code == "en" else bridge_language(data, code)[0])
    except UserError as error:
        raise click.ClickException(str(error)) from None


main()
