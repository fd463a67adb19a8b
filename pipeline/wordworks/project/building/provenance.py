"""The tables that say what a build was made of. No row has a date or a local path, so equal inputs give equal rows."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from importlib.metadata import version
from operator import attrgetter
from pathlib import PureWindowsPath
from typing import Any
from urllib.parse import urlsplit

from wordworks.project.project import Project
from wordworks.project.settings.format import FORMAT
from wordworks.reading.layers import data_files
from wordworks.sources.catalogue import EVERY_SITE, SOURCES, Source
from wordworks.sources.packages import Packages
from wordworks.support.digest import digest, file_digest, folder_digest
from wordworks.support.locations import CONFIG_NAME, PACKAGE, SQL
from wordworks.warehouse import Loader, Scope, Value, Warehouse
from wordworks.warehouse.jobs import Code
from wordworks.warehouse.loaders import Rows

PLACE_KEYS = ("dictionary", "answers", "words", "logo")
COLUMNS = {
    "build_info": "kind text, name text, value text",
    "sources": "name text, version text, licence text, credit text, purpose text, link text",
    "games": "id text, kind text, language text, title text, schema text, section text",
    "languages": "code text, name text, schema text, folder text, section text, alphabet text",
}
LOADERS = [Loader(name, columns, attrgetter(name)) for name, columns in COLUMNS.items()]


class SiteScope(Scope):
    build_info, sources, games, languages = Value[Rows](), Value[Rows](), Value[Rows](), Value[Rows]()
    language_scopes = Value[list[tuple[str, Code]]]()
    game_scopes = Value[list[tuple[str, Code, dict[str, str]]]]()

    def __init__(self, warehouse: Warehouse, project: Project) -> None:
        super().__init__(warehouse, "site", [SQL / "site"], LOADERS)
        self.build_info = list(_build_info(project))
        self.sources = [
            (each.name, each.version, each.licence, each.credit, each.purpose, each.link)
            for each in sources_used(project, warehouse.packages)
        ]
        self.games = [
            (each.id, each.kind.name, each.language.code, each.settings.title, each.schema, each.section)
            for each in project.games
        ]
        self.languages = [
            (each.code, each.name, each.schema, each.folder, each.section, _json(asdict(each.alphabet)))
            for each in project.languages
        ]
        self.language_scopes = [(each.code, Code(each.schema)) for each in project.languages]
        self.game_scopes = [
            (each.id, Code(each.scope_name), each.language.alphabet.stand_ins) for each in project.games
        ]


def sources_used(project: Project, packages: Packages) -> list[Source]:
    """Each with its version."""
    named = {name for language in project.languages for name in language.file.sources}
    sources = [source for name, source in SOURCES.items() if name in named]
    sources += [
        *(source for game in project.games for source in game.kind.sources(game.language)),
        *map(SOURCES.__getitem__, EVERY_SITE),
    ]

    def version_of(source: Source) -> str:
        pin = packages.pins.get(source.name)
        return source.version or (pin.version if pin else version(source.name))

    return [source._replace(version=version_of(source)) for source in dict.fromkeys(sources)]


def _build_info(project: Project) -> Iterator[tuple[str, str, str | None]]:
    yield "program", "wordworks", version("wordworks")
    yield "program", "code", digest(folder_digest(PACKAGE, "*.py"), folder_digest(SQL))
    yield "program", "duckdb", version("duckdb")
    for name, value in _flattened({"format": FORMAT, **project.sections}):
        if isinstance(value, str):
            yield "setting", name, _without_place(value) if name.rpartition(".")[2] in PLACE_KEYS else value
        else:
            yield "setting", name, None if value is None else _json(value)
    for folder in project.layers.folders:
        is_own = folder == project.layers.site
        for path in data_files(folder):
            name = path.relative_to(folder).as_posix()
            if is_own or not name.startswith((CONFIG_NAME, "schedule/")):
                yield "file" if is_own else "bundled file", name, file_digest(path)
    named = [name for language in project.languages for name in language.settings.files]
    for name in dict.fromkeys([*named, *(name for game in project.games for name in game.settings.files)]):
        if project.layers.named(name).is_file():
            yield "own list", _without_place(name), file_digest(project.layers.named(name))


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _flattened(section: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in section.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def _without_place(name: str) -> str:
    """A file without its folders; a URL without the password or token that it may carry."""
    if "://" not in name:
        return PureWindowsPath(name).name  # It splits at either kind of slash.
    address = urlsplit(name)
    return f"{address.scheme}://{address.netloc.rpartition('@')[2]}{address.path}"
