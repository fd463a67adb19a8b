"""The curation lists and definitions, with the site's laid over the bundled ones; and a site's own word lists."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any

from wordworks.languages.language import alphabet_of
from wordworks.reading.definitions import Definition, read_definitions
from wordworks.reading.fields import is_url
from wordworks.reading.word_list import WordList, read_word_list
from wordworks.sources.download import check_hash, download
from wordworks.support.errors import UserError, did_you_mean
from wordworks.warehouse import Scope, loader

NOT_AN_ANSWER = ("obscure", "names", "inflections", "variants", "unsuitable")
LISTS = ("add", "remove", "block", "allow", "familiar", *NOT_AN_ANSWER, "supplement", "misfits")
OVERRULES = {"add": ("remove",), "allow": ("block",), "familiar": NOT_AN_ANSWER}
"""A word on one of these lists of a site's comes off the bundled lists that say the opposite."""
DEFINITIONS = "definitions.csv"

ListRow = tuple[str, str, str]
"""A list's name, a word and its spelling."""


def layered_lists(
    scope: Scope, folder: str, names: Collection[str], overrules: Mapping[str, tuple[str, ...]]
) -> Iterator[ListRow]:
    """A site's list adds to the bundled one, and its line -word takes a bundled entry back."""
    _question_stray_files(scope, folder, [f"{name}.txt" for name in names])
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
        yield from ((name, word, spelling) for spelling, word in words.spellings.items() if word not in gone)
    for name, words in own.items():
        yield from ((name, word, spelling) for spelling, word in words.spellings.items())
        inherited = set(bundled[name].words if name in bundled else ())
        for line, text in (entry for word, entry in words.taken_back.items() if word not in inherited):
            scope.remark(
                f"{words.path}, line {line}: {text} does nothing: the bundled list has no such word."
            )


@loader("list text, word text, spelling text")
def lists(scope: Scope) -> Iterator[ListRow]:
    return layered_lists(scope, scope.given("language.folder"), LISTS, OVERRULES)


def own_dictionary_path(scope: Scope) -> Path | None:
    """The list or Hunspell dictionary that the settings name, or else the one that language.toml does."""
    if scope.given("settings.dictionary") or not (name := scope.given("language.definition.dictionary")):
        return _named_in_settings(scope, "dictionary")
    return scope.named_file(f"{scope.given('language.folder')}/{name}")


@loader("word text, spelling text")
def own_dictionary(scope: Scope) -> list[tuple[str, str]]:
    path = own_dictionary_path(scope)
    name = scope.given("settings.dictionary") or scope.given("language.definition.dictionary")
    return _whole_list(scope, path, name).pairs if path and not is_hunspell(scope, path) else []


def is_hunspell(scope: Scope, path: Path) -> bool:
    """Without an .aff beside it, a .dic is a plain list, as Word's custom dictionaries are."""
    return path.suffix == ".dic" and scope.named_file(str(path.resolve().with_suffix(".aff"))).is_file()


@loader("word text, spelling text")
def own_answers(scope: Scope) -> list[tuple[str, str]]:
    path = _named_in_settings(scope, "answers")
    return _whole_list(scope, path, scope.given("settings.answers")).pairs if path else []


@loader("line integer, word text, part_of_speech text, sense_number integer, definition text, file text")
def listed_definitions(scope: Scope) -> list[tuple[Any, ...]]:
    """A site's rows for a word replace the bundled ones."""
    rows: dict[str, tuple[Path, list[Definition]]] = {}
    name = f"{scope.given('language.folder')}/{DEFINITIONS}"
    for path in scope.files(name):
        found = read_definitions(path, alphabet_of(scope).for_readers)
        for word in found.taken_back:
            rows.pop(word, None)
        rows |= {word: (path, senses) for word, senses in found.by_word.items()}
    return [
        (*sense, "yours" if path == scope.warehouse.layers.site / name else "bundled")
        for path, senses in rows.values()
        for sense in senses
    ]


def _read(scope: Scope, path: Path, *, takes_back: bool = False, name: str | None = None) -> WordList:
    words = read_word_list(path, alphabet_of(scope).for_readers, takes_back=takes_back, name=name)
    for remark in words.remarks:
        scope.remark(remark)
    return words


def _question_stray_files(scope: Scope, folder: str, names: list[str]) -> None:
    named = {scope.warehouse.layers.site / name for name in scope.given("language.files")}
    for path in scope.listing(folder):
        if path.suffix == ".txt" and path.name not in names and path not in named:
            scope.remark(f"{path}: no list has this name. {did_you_mean(path.name, names)}")


def _named_in_settings(scope: Scope, key: str) -> Path | None:
    name, sha256 = scope.given(f"settings.{key}"), scope.given(f"settings.{key}_sha256")
    if not name:
        return None
    path = download(name, sha256, scope.warehouse.progress) if is_url(name) else scope.named_file(name)
    if sha256 and path.is_file():
        check_hash(path, sha256, name)
    return path


def _whole_list(scope: Scope, path: Path, name: str) -> WordList:
    words = _read(scope, path, name=name)
    if not words.spellings:
        raise UserError("no words were found in it.", file=path, remedy="\n".join(words.remarks))
    for remark in words.merges:
        scope.remark(remark)
    return words


LOADERS = (lists, own_dictionary, own_answers, listed_definitions)
