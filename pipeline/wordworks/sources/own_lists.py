"""The maintainer's own word lists."""

from collections.abc import Iterator
from pathlib import Path

from wordworks.config import is_url
from wordworks.errors import UserError, did_you_mean
from wordworks.reading.definitions import OwnDefinition, read_definitions
from wordworks.reading.word_list import WordList, read_word_list
from wordworks.sources.download import check_hash, download
from wordworks.warehouse import Warehouse, loader

SHARED_LISTS = ("add", "remove", "block", "allow", "obscure", "familiar")
LISTS = {"english": (*SHARED_LISTS, "names", "inflections", "variants", "supplement"), "french": SHARED_LISTS}
LADDER_LETTERS = 4
LIST_COLUMNS = "list text, word text, spelling text"


def _read(warehouse: Warehouse, path: Path) -> WordList:
    words = read_word_list(path)
    warehouse.remarks += words.remarks
    return words


def _lists(warehouse: Warehouse, language: str) -> Iterator[tuple[str, str, str]]:
    names = [f"{name}.txt" for name in LISTS[language]]
    named_in_config = {warehouse.project.file(name) for name in warehouse.project.config.english.files}
    for path in sorted((warehouse.project.folder / language).glob("[!.]*.txt")):
        if path.name in names:
            spellings = _read(warehouse, path).spellings
            yield from ((path.stem, word, spelling) for spelling, word in spellings.items())
        elif path not in named_in_config:
            warehouse.remarks.append(f"{path}: no list has this name. {did_you_mean(path.name, names)}")


@loader(LIST_COLUMNS)
def english_lists(warehouse: Warehouse) -> Iterator[tuple[str, str, str]]:
    return _lists(warehouse, "english")


@loader(LIST_COLUMNS)
def french_lists(warehouse: Warehouse) -> Iterator[tuple[str, str, str]]:
    rows = list(_lists(warehouse, "french"))
    if unusable := [
        spelling for name, word, spelling in rows if name == "add" and len(word) != LADDER_LETTERS
    ]:
        warehouse.remarks.append(
            f"{warehouse.project.file('french/add.txt')}: only words of {LADDER_LETTERS} letters are used; "
            f"{len(unusable)} skipped, such as {unusable[0]!r}"
        )
    return iter(rows)


@loader("word text")
def own_dictionary(warehouse: Warehouse) -> list[tuple[str]]:
    return _replacement(warehouse, "dictionary")


@loader("word text")
def own_answers(warehouse: Warehouse) -> list[tuple[str]]:
    return _replacement(warehouse, "answers")


def _replacement(warehouse: Warehouse, key: str) -> list[tuple[str]]:
    """The list that a key under [english] names, if it is set."""
    english = warehouse.project.config.english
    name, sha256 = getattr(english, key), getattr(english, f"{key}_sha256")
    if not name:
        return []
    path = download(name, sha256, warehouse.progress) if is_url(name) else warehouse.project.file(name)
    if sha256 and path.is_file():
        check_hash(path, sha256, name)
    words = _read(warehouse, path)
    if not words.spellings:
        raise UserError("no words were found in it.", file=words.path, remedy="\n".join(words.remarks))
    return [(word,) for word in words.words]


@loader("line integer, word text, part_of_speech text, sense_number integer, definition text")
def own_definitions(warehouse: Warehouse) -> list[OwnDefinition]:
    path = warehouse.project.file("english/definitions.csv")
    return read_definitions(path) if path.exists() else []


LOADERS = (english_lists, french_lists, own_dictionary, own_answers, own_definitions)
