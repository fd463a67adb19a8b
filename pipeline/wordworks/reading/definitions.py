"""Reads a file of definitions: each row picks one of WordNet's senses, or gives its own words."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from wordworks.reading.rows import unquoted
from wordworks.reading.table import read_table, whole_number
from wordworks.reading.text import A_TO_Z, Letters
from wordworks.reading.word_list import TAKE_BACK
from wordworks.support.errors import UserError, did_you_mean

COLUMNS = ["word", "part_of_speech", "definition"]
PARTS_OF_SPEECH = (
    "noun", "verb", "adjective", "adverb", "pronoun", "preposition", "conjunction", "determiner", "interjection",
)  # fmt: skip


class Definition(NamedTuple):
    line: int
    word: str
    part_of_speech: str
    sense_number: int | None
    definition: str | None


@dataclass
class Definitions:
    by_word: dict[str, list[Definition]] = field(default_factory=dict)
    taken_back: list[str] = field(default_factory=list)
    """The words of rows that read -word."""


def read_definitions(path: Path, letters: Letters = A_TO_Z) -> Definitions:
    table, result = read_table(path, COLUMNS, COLUMNS[1:2], letters.code_page), Definitions()
    for line, (spelling, part, text, *further) in table.rows:
        word, sense = (
            letters.fold(unquoted(spelling).removeprefix(TAKE_BACK)),
            whole_number(unquoted(text)),
        )
        if word is None:
            raise UserError(f"{spelling[:40]!r} is not a single word of letters.", file=path, line=line)
        if spelling.startswith(TAKE_BACK):
            result.taken_back.append(word)
            continue
        if (part or sense) and part.lower() not in PARTS_OF_SPEECH:
            remedy = did_you_mean(part, PARTS_OF_SPEECH)
            raise UserError(f"{part!r} is not a part of speech.", file=path, line=line, remedy=remedy)
        if not text:
            raise UserError(f"{spelling} has no definition or sense number.", file=path, line=line)
        if any(cell and not heading for cell, heading in zip(further, table.further_headings, strict=True)):
            remedy = "Put a definition that has commas in double quotes."
            raise UserError("this row has more cells than the header.", file=path, line=line, remedy=remedy)
        definition = Definition(line, word, part.lower(), sense, text if sense is None else None)
        result.by_word.setdefault(word, []).append(definition)
    return result
