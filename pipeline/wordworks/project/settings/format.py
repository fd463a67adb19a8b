"""The format of a site's folder. Only `wordworks upgrade` reads an older one."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from wordworks.kinds.kind import Kind
from wordworks.languages.lists import DEFINITIONS, LISTS
from wordworks.reading.layers import Layers
from wordworks.reading.toml_file import TomlFile
from wordworks.support.errors import UserError

FORMAT = 2
FORMAT_1_FOLDERS = {"english": "en", "french": "fr"}
UPGRADE_JOURNAL = ".upgrading.json"


def format_of(file: TomlFile) -> int:
    if "format" not in file.data and file.data.keys() & {"games", "languages"}:
        raise file.error([], "it does not say its format.", f"Put format = {FORMAT} on its first line.")
    number = file.data.get("format", 1)
    if type(number) is not int or number < 1:
        raise file.error(["format"], f"format cannot be {number!r}.", f"It is {FORMAT}, without quotes.")
    if number > FORMAT:
        cause = f"this folder is of format {number}, and this Wordworks reads format {FORMAT}."
        raise file.error(["format"], cause, "Install a later Wordworks.")
    return number


def require_current_format(file: TomlFile) -> None:
    folder = file.path.parent
    if (folder / UPGRADE_JOURNAL).exists():
        raise UserError("its upgrade was interrupted. Run `wordworks upgrade` to finish it.", file=folder)
    if (number := format_of(file)) < FORMAT:
        raise UserError(
            f"this folder is of format {number}. Run `wordworks upgrade` to convert it.", file=folder
        )


def misplaced_lists(layers: Layers, codes: set[str], kinds: Iterable[Kind]) -> Iterator[str]:
    """Warnings about lists in a place that is not read."""
    names = [*(f"{name}.txt" for name in LISTS), DEFINITIONS]
    for folder, code in FORMAT_1_FOLDERS.items():
        if stray := [name for name in names if (layers.site / folder / name).is_file()]:
            yield f"{layers.site / folder / stray[0]} is not read: lists go in languages/{code}/."
    english = [Path(kind.need.file).parts[0] for kind in kinds if kind.need]
    if "en" not in codes and len(layers.folders) > 1:
        for path in (path for name in dict.fromkeys(english) if (path := layers.site / name).exists()):
            yield f"{path} is for English, so it is not read. Move it into languages/{min(codes)}/."
    for path in sorted(layers.site.glob("languages/[!.]*/")):
        if not layers.find(f"languages/{path.name}/language.toml"):
            yield f"{path} is not read: no language has that code, and it has no language.toml."
