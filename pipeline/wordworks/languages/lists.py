"""The curation lists and definitions, with the site's laid over the bundled ones; and a site's own word lists."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from wordworks.languages.scope import LanguageScope, WordScope
from wordworks.reading.definitions import Definition, read_definitions
from wordworks.reading.fields import is_url
from wordworks.reading.word_list import WordList, read_word_list
from wordworks.sources.download import check_hash, download
from wordworks.support.errors import UserError, did_you_mean
from wordworks.warehouse import loader

NOT_AN_ANSWER = ("obscure", "names", "inflections", "variants", "unsuitable")
LISTS = ("add", "remove", "block", "allow", "familiar", *NOT_AN_ANSWER, "mature", "supplement", "misfits")
READ = "read"
"""The longest list, which is loaded apart so that an edit to another does not read it again."""
SPELLINGS = "spellings"
OVERRULES = {"add": ("remove",), "allow": ("block",), "familiar": NOT_AN_ANSWER}
"""A word on one of these lists of a site's comes off the bundled lists that say the opposite."""
DEFINITIONS = "definitions.csv"

ListRow = tuple[str, str, str, bool]
"""A list's name, a word, its spelling, and whether the line is the site's own."""


def layered_lists(
    scope: WordScope, folder: str, names: Collection[str], overrules: Mapping[str, tuple[str, ...]]
) -> Iterator[ListRow]:
    """A site's list adds to the bundled one, and its line -word takes a bundled entry back."""
    site = scope.warehouse.layers.site
    read = [
        (name, _read(scope, path, takes_back=True), path.parent == site / folder)
        for name in names
        for path in scope.files(f"{folder}/{name}.txt")
    ]
    bundled = {name: words for name, words, is_own in read if not is_own}
    own = {name: words for name, words, is_own in read if is_own}
    for name, words in bundled.items():
        gone = {
            word
            for other, beaten in overrules.items()
            if name in beaten and other in own
            for word in own[other].words
        }
        gone |= own[name].taken_back.keys() if name in own else set()
        yield from (
            (name, word, spelling, False) for spelling, word in words.spellings.items() if word not in gone
        )
    for name, words in own.items():
        yield from ((name, word, spelling, True) for spelling, word in words.spellings.items())
        inherited = set(bundled[name].words if name in bundled else ())
        for line, text in (entry for word, entry in words.taken_back.items() if word not in inherited):
            scope.warn(f"{words.path}, line {line}: {text} does nothing: the bundled list has no such word.")


@loader("list text, word text, spelling text, is_own boolean")
def lists(scope: LanguageScope) -> Iterator[ListRow]:
    question_stray_files(scope, scope.language.folder, [*LISTS, READ, SPELLINGS])
    return layered_lists(scope, scope.language.folder, LISTS, OVERRULES)


@loader("word text")
def read_words(scope: LanguageScope) -> Iterator[tuple[str]]:
    return ((word,) for _, word, *_ in layered_lists(scope, scope.language.folder, [READ], {}))


@loader("word text, spelling text")
def spellings(scope: LanguageScope) -> Iterable[tuple[str, str]]:
    """How words are shown, capitals included. The site's line takes the place of a bundled one."""
    paths, letters = scope.files(f"{scope.language.folder}/{SPELLINGS}.txt"), scope.alphabet.for_readers
    return {
        word: spelling
        for path in paths
        for word, spelling in read_word_list(path, letters._replace(lower=str)).pairs
    }.items()


def own_dictionary_path(scope: LanguageScope) -> Path | None:
    """The list or Hunspell dictionary that the settings name, or else the one that language.toml does."""
    language, settings = scope.language, scope.language.settings
    if settings.dictionary or not language.file.dictionary:
        return _named_in_settings(scope, settings.dictionary, settings.dictionary_sha256)
    return scope.named_file(f"{language.folder}/{language.file.dictionary}")


@loader("word text, spelling text")
def own_dictionary(scope: LanguageScope) -> list[tuple[str, str]]:
    path = own_dictionary_path(scope)
    name = scope.language.settings.dictionary or scope.language.file.dictionary
    return _whole_list(scope, path, name).pairs if path and not is_hunspell(scope, path) else []


def is_hunspell(scope: LanguageScope, path: Path) -> bool:
    """Without an .aff beside it, a .dic is a plain list, as Word's custom dictionaries are."""
    return path.suffix == ".dic" and scope.named_file(str(path.resolve().with_suffix(".aff"))).is_file()


@loader("word text, spelling text")
def own_answers(scope: LanguageScope) -> list[tuple[str, str]]:
    path = _named_in_settings(scope, scope.language.settings.answers, scope.language.settings.answers_sha256)
    return _whole_list(scope, path, scope.language.settings.answers).pairs if path else []


@loader("line integer, word text, part_of_speech text, sense_number integer, definition text, file text")
def listed_definitions(scope: LanguageScope) -> list[tuple[Any, ...]]:
    """A site's rows for a word replace the bundled ones."""
    rows: dict[str, tuple[Path, list[Definition]]] = {}
    name = f"{scope.language.folder}/{DEFINITIONS}"
    for path in scope.files(name):
        found = read_definitions(path, scope.alphabet.for_readers)
        for word in found.taken_back:
            rows.pop(word, None)
        rows |= {word: (path, senses) for word, senses in found.by_word.items()}
    return [
        (*sense, "yours" if path == scope.warehouse.layers.site / name else "bundled")
        for path, senses in rows.values()
        for sense in senses
    ]


def _read(scope: WordScope, path: Path, *, takes_back: bool = False, name: str | None = None) -> WordList:
    words = read_word_list(path, scope.alphabet.for_readers, takes_back=takes_back, name=name)
    scope.warn(*words.remarks)
    return words


def question_stray_files(scope: WordScope, folder: str, lists: Collection[str]) -> None:
    names = [f"{name}.txt" for name in lists]
    named = {scope.warehouse.layers.site / name for name in scope.language.files}
    for path in scope.listing(folder):
        if path.suffix == ".txt" and path.name not in names and path not in named:
            scope.warn(f"{path}: no list has this name. {did_you_mean(path.name, names)}")


def _named_in_settings(scope: LanguageScope, name: str | None, sha256: str | None) -> Path | None:
    if not name:
        return None
    path = download(name, sha256 or "", scope.warehouse.progress) if is_url(name) else scope.named_file(name)
    if sha256 and path.is_file():
        check_hash(path, sha256, name)
    return path


def _whole_list(scope: LanguageScope, path: Path, name: str | None) -> WordList:
    words = _read(scope, path, name=name)
    if not words.spellings:
        raise UserError("no words were found in it.", file=path, remedy="\n".join(words.remarks))
    scope.warn(*words.merges)
    return words


LOADERS = (lists, read_words, spellings, own_dictionary, own_answers, listed_definitions)
