"""The real cause of each mistake in the settings, and what to do about it."""

from typing import Any

from wordworks.kinds import kind_names
from wordworks.kinds.kind import GameSettings, all_kinds
from wordworks.languages.language import language_codes
from wordworks.languages.language_file import LanguageFile, LanguageSettings
from wordworks.project.project import ScheduleSettings
from wordworks.project.settings.defaults import DEFAULT_GAMES, with_defaults
from wordworks.project.settings.format import FORMAT_1_FOLDERS
from wordworks.reading.layers import Layers
from wordworks.reading.toml_file import Location, TomlFile
from wordworks.site.settings import SiteSettings
from wordworks.site.texts import name_of, text_languages
from wordworks.support.errors import did_you_mean

Mistake = tuple[str, str]
"""A cause and a remedy."""


def not_a_table(name: str, value: object) -> Mistake:
    example = {"games": "[games.wordle]", "languages": "[languages.en]"}.get(name, f"[{name}]")
    return f"{name} cannot be {value!r}: it is a section.", f"Write {example} on a line, and its keys below."


def no_texts(code: str) -> Mistake:
    return (
        f"site.language cannot be {code!r}: Wordworks has no texts in {_named(code)}.",
        _code_meant(code, text_languages())
        or f"The hub and the credits can be in: {', '.join(text_languages())}.",
    )


def no_language(code: object, layers: Layers) -> Mistake:
    codes = language_codes(layers)
    if not isinstance(code, str):
        return f"a language cannot be {code!r}.", f'Give one code in quotes, such as "{codes[0]}".'
    return (
        f"Wordworks has no words in {_named(code)}.",
        _code_meant(code, codes)
        or f"It has: {', '.join(codes)}. To add your own, put its alphabet and word list in "
        f"your data folder's languages/{code.lower()}/language.toml.",
    )


def missing_language(at: Location, layers: Layers) -> Mistake:
    return (
        f"[{_dotted(at)}] needs a language.",
        f'Add language = "...", one of: {", ".join(language_codes(layers))}.',
    )


def no_kind(table: dict[str, Any], at: Location) -> Mistake:
    kinds = ", ".join(kind_names())
    if "kind" not in table:
        return f"[{_dotted(at)}] needs a kind.", f'Add kind = "...", one of: {kinds}.'
    given = str(table["kind"]).lower()
    if given in DEFAULT_GAMES and given not in kind_names():
        remedy = f'{DEFAULT_GAMES[given]["title"]} is a game of the kind "{DEFAULT_GAMES[given]["kind"]}".'
    else:
        remedy = did_you_mean(given, kind_names())
    return f"there is no kind of game called {table['kind']!r}.", remedy


def not_measured(key: str, language_file: LanguageFile) -> Mistake:
    own = [name for name, default in language_file.thresholds if default is not None]
    remedy = (
        f"Its thresholds are: {', '.join(own)}." if own else "It has no frequencies, so it has no thresholds."
    )
    return f"{key} does not apply to {language_file.name}, whose sources do not measure that.", remedy


def where_it_belongs(location: Location, file: TomlFile) -> str | None:
    """For an unknown key that another section has."""
    *section, key = map(str, location)
    if key == "format":
        return "It belongs at the top of the file, above every section."
    if not section and key in FORMAT_1_FOLDERS:
        return f"Write [languages.{FORMAT_1_FOLDERS[key]}]."
    if not section and (
        key in DEFAULT_GAMES or (isinstance(file.data[key], dict) and "kind" in file.data[key])
    ):
        return f"Write [games.{key}]."
    if key in LanguageSettings.model_fields:
        game = with_defaults(section[1], file.data["games"][section[1]]) if section[:1] == ["games"] else {}
        return f"It belongs under [languages.{game.get('language', 'en')}]."
    if key in LanguageFile.model_fields and section[:1] == ["languages"]:
        return f"It belongs in languages/{section[1]}/language.toml."
    if key in GameSettings.model_fields and key not in SiteSettings.model_fields:
        return "It belongs in a game's section."
    for name, model in (("site", SiteSettings), ("schedule", ScheduleSettings)):
        if key in model.model_fields:
            return f"It belongs under [{name}]."
    if kinds := [name for name, kind in all_kinds().items() if key in kind.settings.model_fields]:
        return f"It belongs in the section of a game of the kind {' or '.join(kinds)}."
    return None


def _dotted(location: Location) -> str:
    return ".".join(map(str, location))


def _named(code: str) -> str:
    name = name_of(code.lower(), "en")
    return f'{name} ("{code}")' if name else f'"{code}"'


def _code_meant(given: str, codes: list[str]) -> str | None:
    """For "FR", "fr-CA", "fra" or "French". A near spelling is no help: "es" is not a slip for "en"."""
    text = given.lower().replace("_", "-")
    for code in codes:
        names = [(name_of(code, each) or "").lower() for each in {"en", code} & set(text_languages())]
        is_abbreviation = (
            len(text) > 2 and not name_of(text, "en") and any(name.startswith(text) for name in names)
        )
        if text.partition("-")[0] == code or is_abbreviation:
            return f'Did you mean "{code}"?'
    return None
