"""Reads a maintainer's definitions: each row picks one of WordNet's senses, or gives its own words."""

from pathlib import Path
from typing import NamedTuple

from wordworks.errors import UserError, did_you_mean
from wordworks.reading.table import read_table, whole_number
from wordworks.reading.text import fold

PARTS_OF_SPEECH = (
    "noun", "verb", "adjective", "adverb", "pronoun", "preposition", "conjunction", "determiner", "interjection",
)  # fmt: skip


class OwnDefinition(NamedTuple):
    line: int
    word: str
    part_of_speech: str
    sense_number: int | None
    definition: str | None


def read_definitions(path: Path) -> list[OwnDefinition]:
    table = read_table(path, ["word", "part_of_speech", "definition"])
    definitions = []
    for line, (spelling, part, text, *further) in table.rows:
        word, sense = fold(spelling), whole_number(text)
        if word is None:
            raise UserError(f"{spelling!r} is not a single word of letters.", file=path, line=line)
        if part.lower() not in PARTS_OF_SPEECH:
            remedy = did_you_mean(part, PARTS_OF_SPEECH)
            raise UserError(f"{part!r} is not a part of speech.", file=path, line=line, remedy=remedy)
        if not text:
            raise UserError(f"{word} has no definition or sense number.", file=path, line=line)
        if any(cell and not heading for cell, heading in zip(further, table.further_headings, strict=True)):
            remedy = "Put a definition that has commas in double quotes."
            raise UserError("this row has more cells than the header.", file=path, line=line, remedy=remedy)
        definitions.append(OwnDefinition(line, word, part.lower(), sense, text if sense is None else None))
    return definitions
