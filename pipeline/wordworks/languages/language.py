"""A language as a site uses it: its definition from the layers, and the site's settings for it."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from wordworks.languages.alphabet import Alphabet
from wordworks.languages.language_file import LanguageFile, LanguageSettings
from wordworks.reading.fields import Group
from wordworks.reading.layers import Layers
from wordworks.reading.toml_file import TomlFile
from wordworks.site.texts import FALLBACK, name_of, text_languages
from wordworks.sources.catalogue import SOURCES
from wordworks.support.locations import SQL

LANGUAGE_FILE = "language.toml"
CODE = re.compile(r"[a-z]{2,20}(-[a-z0-9]{2,8})*")


@dataclass(frozen=True)
class Language(Group):
    code: str
    file: LanguageFile
    settings: LanguageSettings

    @property
    def folder(self) -> str:
        """Where its lists are, in each layer."""
        return f"languages/{self.code}"

    @property
    def kinds_folder(self) -> str:
        """Where the kinds' own files for it are, such as rounds.toml. English has them at the top."""
        return "" if self.code == "en" else f"{self.folder}/"

    @property
    def section(self) -> str:
        return f"languages.{self.code}"

    @cached_property
    def alphabet(self) -> Alphabet:
        own = self.file
        return Alphabet(tuple(own.alphabet.split()), own.fold, own.final_forms, own.capitals, self.code)

    @property
    def name(self) -> str:
        """In English, like the rest of the commands' output, where Unicode's CLDR has the language."""
        return name_of(self.code, FALLBACK) or self.file.name

    @property
    def texts(self) -> str:
        return self.file.texts or (self.code if self.code in text_languages() else FALLBACK)

    @property
    def schema(self) -> str:
        return f"language_{self.code.replace('-', '_')}"

    @property
    def sql_folders(self) -> list[Path]:
        """A job in the language's own folder takes the place of the default one."""
        return [SQL / "curation", SQL / "languages/default", SQL / "languages" / self.code]

    @property
    def files(self) -> list[str]:
        """The files that it names, from the site's folder."""
        own = [f"{self.folder}/{self.file.dictionary}"] if self.file.dictionary else []
        return own + self.settings.files


def language_codes(layers: Layers) -> list[str]:
    paths = (path for folder in layers.folders for path in folder.glob(f"languages/*/{LANGUAGE_FILE}"))
    return sorted({path.parent.name for path in paths if CODE.fullmatch(path.parent.name)})


def read_language_file(code: str, layers: Layers) -> LanguageFile:
    """A site's language.toml replaces only the keys that it has."""
    files = [TomlFile(path) for path in layers.find(f"languages/{code}/{LANGUAGE_FILE}")]
    file = files[-1]
    language_file = file.validate(
        LanguageFile, {key: value for each in files for key, value in each.data.items()}
    )
    if language_file.texts and language_file.texts not in text_languages():
        remedy = f"Choose from: {', '.join(text_languages())}."
        raise file.error(["texts"], f'Wordworks has no texts in "{language_file.texts}".', remedy)
    if unknown := [name for name in language_file.sources if name not in SOURCES]:
        raise file.error(["sources"], f'Wordworks has no source called "{unknown[0]}".')
    return language_file
