"""Turns the options of `wordworks init` into a site's settings."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

import tomlkit

from wordworks.kinds import kind_names
from wordworks.kinds.kind import Kind, all_kinds, load_kind
from wordworks.languages.language import CODE, LANGUAGE_FILE, language_codes
from wordworks.project.building.scopes import open_language_tables
from wordworks.project.settings.defaults import DEFAULT_GAMES
from wordworks.project.settings.possible import require_need
from wordworks.project.settings.reader import open_language
from wordworks.project.starting.own_language import ANSWERS, write_answers, write_language
from wordworks.reading.layers import Layers
from wordworks.reading.list_writing import copy_name
from wordworks.reading.parts import split_part
from wordworks.schedule.settings import weekdays_in
from wordworks.site.texts import FALLBACK
from wordworks.sources.packages import Packages
from wordworks.support import atomic
from wordworks.support.clock import machine_zone
from wordworks.support.errors import UserError, did_you_mean
from wordworks.support.locations import BUNDLED_DATA, CONFIG_NAME
from wordworks.support.progress import Progress
from wordworks.support.toml_lines import toml_lines

GAMES_BEGIN, EXAMPLE_BEGINS = "[games.", "# Any other id needs"
"""Where the bundled settings start to declare their games, and where they stop."""
ALL_LANGUAGES = "all"
TIMEZONE_EXAMPLE = '# timezone = "Europe/Madrid"\n'
HOLIDAYS = '# holidays = ["2027-02-15..2027-02-19"]\n'


@dataclass(frozen=True)
class InitOptions:
    games: tuple[str, ...] = ()
    languages: tuple[str, ...] = ()
    title: str | None = None
    start: date | None = None
    days: str | None = None
    words: Path | None = None
    alphabet: str | None = None
    dictionary: Path | None = None

    @property
    def words_name(self) -> str:
        return copy_name(split_part(self.words.name)[0]) if self.words else ""

    @property
    def dictionary_name(self) -> str:
        return (
            f"languages/{''.join(self.languages[:1])}/{split_part(self.dictionary.name)[0]}"
            if self.dictionary
            else ""
        )

    @property
    def copies(self) -> dict[str, Path]:
        """The files that go into the data folder, by their paths there."""
        return {
            name: path
            for name, path in ((self.words_name, self.words), (self.dictionary_name, self.dictionary))
            if path
        }


def write_settings(data: Path, options: InitOptions, progress: Progress) -> list[str]:
    """Returns what it worked out about a language of the maintainer's own."""
    settings: Any = tomlkit.parse((BUNDLED_DATA / CONFIG_NAME).read_text(encoding="utf-8"))
    settings["schedule"]["seed"] = secrets.randbelow(10**9)
    settings["site"].update(
        {"report": False, "maker": False} | ({"title": options.title} if options.title else {})
    )
    text = tomlkit.dumps(settings).replace(TIMEZONE_EXAMPLE, toml_lines({"timezone": machine_zone()}))
    atomic.write_text(data / CONFIG_NAME, text)
    lines, own_answers = (
        _own_language(data, options, progress) if options.alphabet or options.dictionary else ([], "")
    )
    if options.games or options.languages or options.words or options.days:
        games = dict(_games(data, options, progress))
        first, *others = games.values()
        if options.title and not others:
            first["title"] = options.title
        sections = "".join(
            f"[games.{game_id}]\n{toml_lines(game)}{HOLIDAYS if 'days' in game else ''}\n"
            for game_id, game in games.items()
        )
        example = text[text.index(EXAMPLE_BEGINS) :].partition("\n\n")[0]
        text = f"{text[: text.index(GAMES_BEGIN)]}{sections}{example}\n{own_answers}"
        if len({game["language"] for game in games.values()}) == 1:
            settings = tomlkit.parse(text)
            settings["site"]["language"] = open_language(data, first["language"])[0].texts
            text = tomlkit.dumps(settings)
        atomic.write_text(data / CONFIG_NAME, text)
    return lines


def _games(data: Path, options: InitOptions, progress: Progress) -> Iterator[tuple[str, dict[str, Any]]]:
    codes = language_codes(Layers(data)) if ALL_LANGUAGES in options.languages else list(options.languages)
    takes_words = [name for name, kind in all_kinds().items() if "words" in kind.settings.model_fields]
    names = [name.lower() for name in options.games] or (
        takes_words[:1] if codes or options.words else DEFAULT_GAMES
    )
    if options.words and (len(codes) > 1 or list(names) not in ([name] for name in takes_words)):
        raise UserError(f"--words makes one game in one language, of the kind {' or '.join(takes_words)}.")
    chosen = [
        (name, _kind_of(name), *open_language(data, code))
        for name in names
        for code in dict.fromkeys(codes or [DEFAULT_GAMES.get(name, {}).get("language", FALLBACK)])
    ]
    for name, kind, language, layers in chosen:
        if not (kind.need and kind.need.make):
            require_need(name, kind, language, layers)
    for name, kind, language, layers in chosen:
        default = DEFAULT_GAMES.get(name, {})
        game: dict[str, Any] = {"kind": kind.name, "language": language.code}
        if default.get("language") == language.code and len(codes) < 2 and not options.words:
            game["title"] = default["title"]
        else:
            game |= kind.starter(language, partial(open_language_tables, language, layers, progress=progress))
        if options.words:
            game |= {"words": options.words_name, "daily": "one", "order": "listed", "after_last": "stop"}
        yield f"{name}-{language.code}" if len(codes) > 1 else name, game | _days(options.days)


def _kind_of(name: str) -> Kind:
    if (kind := DEFAULT_GAMES.get(name, {}).get("kind", name)) not in kind_names():
        raise UserError(
            f'there is no game "{name}".', remedy=did_you_mean(name, {*kind_names(), *DEFAULT_GAMES})
        )
    return load_kind(kind)


def _days(given: str | None) -> dict[str, list[str]]:
    try:
        return {} if given is None else {"days": weekdays_in(given)}
    except ValueError as error:
        raise UserError(f"--days cannot be {given!r}: {error}.") from None


def _own_language(data: Path, options: InitOptions, progress: Progress) -> tuple[list[str], str]:
    """What to tell the maintainer, and the language's section of the settings."""
    if not (options.dictionary and len(options.languages) == 1):
        raise UserError("a language of your own needs one --language and its --dictionary.")
    if not CODE.fullmatch(code := options.languages[0]) or code == ALL_LANGUAGES:
        raise UserError(
            f'"{code}" cannot be the code of a language.', remedy="Use lowercase letters, as in pau."
        )
    folder = data / "languages" / code
    lines = [write_language(folder, options.dictionary, options.alphabet, Packages(progress))]
    lines.append(f"Correct any of that in data/languages/{code}/{LANGUAGE_FILE}.")
    language, layers = open_language(data, code)
    # With an alphabet of one's own and no frequencies, the dictionary is as good a list of answers as any.
    if options.words or (options.alphabet and not language.file.sources) or code == FALLBACK:
        return lines, ""
    with open_language_tables(language, layers, language.file.lengths or [], progress) as scope:
        lines.append(write_answers(scope, folder))
    return lines, f"\n[{language.section}]\n{toml_lines({'answers': f'{language.folder}/{ANSWERS}'})}"
