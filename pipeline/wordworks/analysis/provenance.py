"""The rows of build_info. None holds a date or a place on this machine, so equal inputs give equal rows."""

import json
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import PureWindowsPath
from typing import Any
from urllib.parse import urlsplit

from wordworks.digest import file_digest, files_under
from wordworks.inputs import DATA_FILES, code_digest
from wordworks.warehouse import Warehouse, loader

PLACE_SETTINGS = ("english.dictionary", "english.answers", "proxle.model")


@loader("kind text, name text, value text")
def build_info(warehouse: Warehouse) -> Iterator[tuple[str, str, str | None]]:
    project = warehouse.project
    yield "program", "wordworks", version("wordworks")
    yield "program", "code", code_digest()
    yield "program", "duckdb", version("duckdb")
    for name, value in _settings(project.config.model_dump(mode="json")):
        if isinstance(value, str):
            yield "setting", name, _without_place(value) if name in PLACE_SETTINGS else value
        else:
            yield "setting", name, None if value is None else json.dumps(value, ensure_ascii=False)
    for pattern in DATA_FILES:
        for path in files_under(project.folder, pattern):
            yield "file", path.relative_to(project.folder).as_posix(), file_digest(path)
    for name in dict.fromkeys(project.config.english.files):
        if project.file(name).is_file():
            yield "own list", _without_place(name), file_digest(project.file(name))


def _settings(section: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in section.items():
        if isinstance(value, dict):
            yield from _settings(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def _without_place(name: str) -> str:
    """A file without its folders; an address without the password or token that it may carry."""
    if "://" not in name:
        return PureWindowsPath(name).name  # It splits at either kind of slash.
    address = urlsplit(name)
    return f"{address.scheme}://{address.netloc.rpartition('@')[2]}{address.path}"
