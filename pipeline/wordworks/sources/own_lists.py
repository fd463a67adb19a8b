"""The maintainer's own word lists."""

from collections.abc import Iterator
from pathlib import Path

from wordworks.errors import UserError, did_you_mean
from wordworks.reading.definitions import OwnDefinition, read_definitions
from wordworks.reading.word_list import WordList, read_word_list
from wordworks.warehouse import Warehouse, loader

SHARED_LISTS = ("add", "remove", "block", "allow", "obscure", "familiar")
LISTS = {"english": (*SHARED_LISTS, "names"), "french": SHARED_LISTS}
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
    return _lists(warehouse, "french")


@loader("word text")
def own_dictionary(warehouse: Warehouse) -> list[tuple[str]]:
    return _replacement(warehouse, warehouse.project.config.english.dictionary)


@loader("word text")
def own_answers(warehouse: Warehouse) -> list[tuple[str]]:
    return _replacement(warehouse, warehouse.project.config.english.answers)


def _replacement(warehouse: Warehouse, name: str | None) -> list[tuple[str]]:
    if name is None:
        return []
    words = _read(warehouse, warehouse.project.file(name))
    if not words.spellings:
        raise UserError("no words were found in it.", file=words.path, remedy="\n".join(words.remarks))
    return [(word,) for word in words.words]


@loader("line integer, word text, part_of_speech text, sense_number integer, definition text")
def own_definitions(warehouse: Warehouse) -> list[OwnDefinition]:
    path = warehouse.project.file("english/definitions.csv")
    return read_definitions(path) if path.exists() else []


LOADERS = (english_lists, french_lists, own_dictionary, own_answers, own_definitions)
