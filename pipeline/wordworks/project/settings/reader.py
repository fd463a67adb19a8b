"""Reads wordworks.toml into a Project."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wordworks.kinds import kind_names
from wordworks.kinds.kind import Kind, load_kind
from wordworks.languages.language import Language, language_codes, read_language_file
from wordworks.languages.language_file import LanguageSettings
from wordworks.project.project import Game, Project, ScheduleSettings
from wordworks.project.settings import advice
from wordworks.project.settings.defaults import DEFAULT_GAMES, with_defaults
from wordworks.project.settings.format import misplaced_lists, require_current_format
from wordworks.reading.layers import Layers
from wordworks.reading.toml_file import Location, TomlFile
from wordworks.site.own_texts import check_texts
from wordworks.site.pages import RESERVED_NAMES
from wordworks.site.settings import SiteSettings
from wordworks.site.texts import text_languages
from wordworks.support.errors import UserError, did_you_mean
from wordworks.support.locations import BUNDLED_DATA, CONFIG_NAME, data_folder

SECTIONS = ("format", "site", "schedule", "games", "languages")
TEXTS_NAME = "texts.toml"
GAME_ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,29}")
UNUSABLE_ID = re.compile(r"con|prn|aux|nul|com\d|lpt\d|constructor|prototype")
"""Windows cannot have such a file or folder, or a backup cannot have such a key."""


def open_project(
    given: Path | None = None, bundled: Path = BUNDLED_DATA, home: Path | None = None
) -> Project:
    return _reader(given, bundled, home).project()


def open_language(given: Path | None, code: str) -> tuple[Language, Layers]:
    """A language as a site has it, whether or not a game uses it."""
    reader = _reader(given)
    if code not in language_codes(reader.layers):
        cause, remedy = advice.no_language(code, reader.layers)
        raise UserError(cause, remedy=remedy)
    return reader.language(code, []), reader.layers


def _reader(given: Path | None, bundled: Path = BUNDLED_DATA, home: Path | None = None) -> "_Reader":
    require_current_format(file := settings_file(folder := data_folder(given)))
    return _Reader(file, Layers(folder, bundled, home))


def settings_file(folder: Path) -> TomlFile:
    if not (folder / CONFIG_NAME).is_file():
        remedy = "Give --data the folder that holds one."
        raise UserError(f"there is no {CONFIG_NAME} here.", file=folder, remedy=remedy)
    return TomlFile(folder / CONFIG_NAME)


def editable_folder(given: Path | None = None) -> Path:
    """For commands that write to the data folder: never the bundled one, unless it is named or is ./data."""
    if given is None and data_folder() == BUNDLED_DATA:
        remedy = "Name one with --data, or make one with `wordworks init DIR`."
        raise UserError("there is no data folder here to change.", remedy=remedy)
    return data_folder(given)


@dataclass
class _Reader:
    file: TomlFile
    layers: Layers

    def project(self) -> Project:
        for key in (key for key in self.file.data if key not in SECTIONS):
            raise self.file.error(
                [key], f'unknown key "{key}".', self._advice([key]) or did_you_mean(key, SECTIONS)
            )
        site = self.file.validate(SiteSettings, self._table("site"), ["site"], self._advice)
        if site.language not in text_languages():
            raise self.file.error(["site", "language"], *advice.no_texts(site.language))
        schedule = self.file.validate(ScheduleSettings, self._table("schedule"), ["schedule"], self._advice)
        languages = {code: self.language(code, ["languages", code]) for code in self._table("languages")}
        games = tuple(self._games(languages))
        if not any(game.settings.enabled for game in games):
            raise UserError("every game has enabled = false.", file=self.file.path)
        check_texts(self.file, ["site", "texts"], site.texts, kind_names())
        used = {game.language.code for game in games if game.settings.enabled}
        return Project(
            layers=self.layers,
            site=site,
            schedule=schedule,
            languages=tuple(languages[code] for code in sorted(used)),
            declared=games,
            language_texts=dict(self._language_texts({site.language, *used})),
            warnings=tuple(misplaced_lists(self.layers, used, [game.kind for game in games])),
        )

    def _language_texts(self, codes: set[str]) -> Iterator[tuple[str, dict[str, Any]]]:
        for code in sorted(codes):
            if (path := self.layers.site / "languages" / code / TEXTS_NAME).is_file():
                file = TomlFile(path)
                check_texts(file, [], file.data, kind_names())
                yield code, file.data

    def _table(self, *location: str) -> dict[str, Any]:
        table = self.file.data
        for depth, key in enumerate(location, start=1):
            if not isinstance(table := table.get(key, {}), dict):
                name = ".".join(location[:depth])
                raise self.file.error(location[:depth], *advice.not_a_table(name, table))
        return table

    def _advice(self, location: Location) -> str | None:
        return advice.where_it_belongs(location, self.file)

    def language(self, code: Any, named_at: Location) -> Language:
        if code not in language_codes(self.layers):
            raise self.file.error(named_at, *advice.no_language(code, self.layers))
        language_file, at = read_language_file(code, self.layers), ("languages", code)
        given = self.file.validate(LanguageSettings, self._table(*at), at, self._advice)
        defaults = language_file.thresholds.model_dump()
        for key in (key for key in given.model_fields_set if defaults.get(key, True) is None):
            raise self.file.error([*at, key], *advice.not_measured(key, language_file))
        settings = given.model_copy(
            update={key: value for key, value in defaults.items() if getattr(given, key) is None}
        )
        if not (language_file.sources or language_file.dictionary or settings.dictionary):
            path = self.layers.find(f"languages/{code}/language.toml")[-1]
            raise UserError(
                "it names no words.", file=path, remedy='Add dictionary = "words.txt", a list beside it.'
            )
        return Language(code, language_file, settings)

    def _games(self, languages: dict[str, Language]) -> Iterator[Game]:
        """Adds each game's language to `languages`."""
        ids = list(self._table("games")) or list(DEFAULT_GAMES)
        taken = [*RESERVED_NAMES, *ids]
        for game_id in ids:
            at = ("games", game_id)
            self._check_id(game_id, ids, at)
            table = with_defaults(game_id, self._table(*at))
            kind, code = self._kind(table, at), table.get("language")
            if code is None:
                raise self.file.error(at, *advice.missing_language(at, self.layers))
            if not isinstance(code, str) or code not in languages:
                language = self.language(code, [*at, "language"])
                languages[language.code] = language
            settings = self.file.validate(kind.settings, table, at, self._advice, languages[code])
            check_texts(self.file, [*at, "texts"], settings.texts, [kind.name])
            self._check_former_ids(game_id, settings.former_ids, taken)
            yield Game(game_id, kind, languages[code], settings)

    def _check_former_ids(self, game_id: str, former_ids: list[str], taken: list[str]) -> None:
        for former in (each for each in dict.fromkeys(former_ids) if each != game_id):
            if former in taken:
                cause = f'"{former}" was an id of {game_id}, which keeps its address and its saved games.'
                raise self.file.error(
                    ["games", game_id, "former_ids"], cause, "Give the other game another id."
                )
            taken.append(former)

    def _kind(self, table: dict[str, Any], at: Location) -> Kind:
        if table.get("kind") not in kind_names():
            raise self.file.error([*at, "kind"] if "kind" in table else at, *advice.no_kind(table, at))
        return load_kind(table["kind"])

    def _check_id(self, game_id: str, ids: list[str], at: Location) -> None:
        twins = [other for other in ids if other != game_id and other.replace("-", "_") == game_id]
        if game_id.lower() in RESERVED_NAMES:
            problem = "the site has a page or file of its own with that name"
        elif not GAME_ID.fullmatch(game_id):
            problem = "an id is part of a URL, so it has up to 30 of a-z, 0-9, - and _"
        elif UNUSABLE_ID.fullmatch(game_id):
            problem = "some systems reserve that name"
        elif twins:
            problem = f'its tables would have the same name as those of "{twins[0]}"'
        else:
            return
        remedy = "Choose another id. Players see the game's title, which can be any text."
        raise self.file.error(at, f'"{game_id}" cannot be the id of a game: {problem}.', remedy)
