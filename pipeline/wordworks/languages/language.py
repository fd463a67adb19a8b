"""A language as a site uses it: its definition from the layers, and the site's settings for it."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from wordworks.languages.alphabet import Alphabet
from wordworks.languages.definition import Definition, LanguageSettings
from wordworks.reading.layers import Layers
from wordworks.reading.toml_file import TomlFile
from wordworks.site.texts import FALLBACK, name_of, text_languages
from wordworks.sources.catalogue import SOURCES
from wordworks.support.locations import SQL
from wordworks.warehouse import Scope

DEFINITION = "language.toml"
CODE = re.compile(r"[a-z]{2,20}(-[a-z0-9]{2,8})*")


@dataclass(frozen=True)
class Language:
    code: str
    definition: Definition
    settings: LanguageSettings

    @property
    def folder(self) -> str:
        """Where its lists are, in each layer."""
        return f"languages/{self.code}"

    @property
    def section(self) -> str:
        return f"languages.{self.code}"

    @cached_property
    def alphabet(self) -> Alphabet:
        own = self.definition
        return Alphabet(tuple(own.alphabet.split()), own.fold, own.final_forms, own.capitals)

    @property
    def name(self) -> str:
        """In English, like the rest of the commands' output, where Unicode's CLDR has the language."""
        return name_of(self.code, FALLBACK) or self.definition.name

    @property
    def texts(self) -> str:
        return self.definition.texts or (self.code if self.code in text_languages() else FALLBACK)

    @property
    def schema(self) -> str:
        return f"language_{self.code.replace('-', '_')}"

    @property
    def sql_folders(self) -> list[Path]:
        """A job in the language's own folder takes the place of the common one."""
        return [SQL / "languages/common", SQL / "languages" / self.code]

    @property
    def files(self) -> list[str]:
        """The files that it names, from the site's folder."""
        own = [f"{self.folder}/{self.definition.dictionary}"] if self.definition.dictionary else []
        return own + self.settings.files


def alphabet_of(scope: Scope) -> Alphabet:
    alphabet: Alphabet = scope.given("language.alphabet")
    return alphabet


def language_codes(layers: Layers) -> list[str]:
    paths = (path for folder in layers.folders for path in folder.glob(f"languages/*/{DEFINITION}"))
    return sorted({path.parent.name for path in paths if CODE.fullmatch(path.parent.name)})


def read_definition(code: str, layers: Layers) -> Definition:
    """A site's language.toml replaces only the keys that it has."""
    files = [TomlFile(path) for path in layers.find(f"languages/{code}/{DEFINITION}")]
    file = files[-1]
    definition = file.validate(Definition, {key: value for each in files for key, value in each.data.items()})
    if definition.texts and definition.texts not in text_languages():
        remedy = f"Choose from: {', '.join(text_languages())}."
        raise file.error(["texts"], f'Wordworks has no texts in "{definition.texts}".', remedy)
    if unknown := [name for name in definition.sources if name not in SOURCES]:
        raise file.error(["sources"], f'Wordworks has no source called "{unknown[0]}".')
    return definition
