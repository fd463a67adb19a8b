"""Reads the words in JSON, or in the arrays of a JavaScript or TypeScript file. No code is run."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from wordworks.reading.headings import role_of
from wordworks.reading.parts import choose_part
from wordworks.reading.rows import Row
from wordworks.support.errors import UserError

SCRIPT_SUFFIXES = (".js", ".jsx", ".mjs", ".cjs", ".ts", ".tsx", ".mts")
TOKEN = re.compile(r"""//.*|/\*(?s:.*?)\*/|"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|`[^`]*+`|[\[\]]""")
NAME_BEFORE = re.compile(r"""(?:(?:const|let|var)\s+([\w$]+)[^=;]*=|([\w$]+)["']?\s*[:=])[\s\w.(]*$""")
LONGEST_DECLARATION = 200
IN_A_MAP = re.compile(r"\bMap(<.*>)?\(\s*$")
GROUP_NAMES = ("label", "name", "title")


def json_rows(text: str, path: Path, part: str | None) -> Iterator[Row]:
    try:
        value = json.loads(re.sub(r"(?m)^[ \t]*+(?:#|//|```).*", "", text))
    except json.JSONDecodeError as error:
        raise UserError(f"this is not valid JSON: {error.msg}.", file=path, line=error.lineno) from None
    except (RecursionError, ValueError):
        raise UserError("this JSON is too deeply nested, or has a huge number.", file=path) from None
    if isinstance(value, dict):
        arrays = {name: each for name, each in value.items() if isinstance(each, list) and each}
        value = choose_part(arrays, part, "array", path) if arrays else _defined(value.items())
    if not isinstance(value, list):
        raise UserError("this JSON is not an array.", file=path, remedy='Write it like ["apple", "pear"].')
    return _rows(value)


def script_rows(text: str, path: Path, part: str | None) -> Iterator[Row]:
    import json5

    if not (spans := _arrays_of_texts(text, path)):
        raise UserError("it has no array of words.", file=path, remedy="Write one like ['apple', 'pear'].")
    start, end = choose_part(spans, part, "array", path)
    try:
        items = json5.loads(text[start:end])
        return _rows(
            _defined(items) if IN_A_MAP.search(text[max(0, start - LONGEST_DECLARATION) : start]) else items
        )
    except (RecursionError, ValueError, TypeError):
        remedy = "It may hold only words in quotes, or records that have a key called word."
        line = text.count("\n", 0, start) + 1
        raise UserError("this array cannot be read.", file=path, line=line, remedy=remedy) from None


def _arrays_of_texts(text: str, path: Path) -> dict[str, tuple[int, int]]:
    """Where each outermost array that holds a text starts and ends, by the name that it is given."""
    spans: dict[str, tuple[int, int]] = {}
    depth, start, has_text = 0, 0, False
    for token in TOKEN.finditer(text):
        if token[0] == "[" and (depth := depth + 1) == 1:
            start, has_text = token.start(), False
        elif token[0] == "]" and depth and (depth := depth - 1) == 0 and has_text:
            named = NAME_BEFORE.search(text[max(0, start - LONGEST_DECLARATION) : start])
            name = named and (named[1] or named[2])
            spans[name if name and name not in spans else str(len(spans) + 1)] = start, token.end()
        has_text |= token[0][0] in "\"'`"
    if depth:
        raise UserError("this array never ends.", file=path, line=text.count("\n", 0, start) + 1)
    return spans


def _defined(pairs: Iterable[tuple[str, Any]]) -> list[dict[str, Any]]:
    """A map gives each word a meaning, or something else such as a count."""
    return [
        {"word": word} | ({"definition": value} if isinstance(value, str) else {}) for word, value in pairs
    ]


def _ungrouped(item: Any) -> list[Any]:
    """A record such as {"label": "Week 1", "words": [...]} is a set of words."""
    if not isinstance(item, dict):
        return [item]
    words = [value for key, value in item.items() if role_of(key) == "word"]
    if not (words and isinstance(words[0], list)):
        return [item]
    name = next((item[key] for key in item if key in GROUP_NAMES or role_of(key) == "set"), "")
    return [(each if isinstance(each, dict) else {"word": each}) | {"set": str(name)} for each in words[0]]


def _rows(grouped: list[Any]) -> Iterator[Row]:
    """The keys of records come first, as a header numbered 0."""
    items = [each for item in grouped for each in _ungrouped(item)]
    keys = list(dict.fromkeys(key for item in items if isinstance(item, dict) for key in item))
    if keys:
        yield Row(0, keys)
    for number, item in enumerate(items, start=1):
        cells = [item.get(key, "") for key in keys] if isinstance(item, dict) else item
        cells = cells if isinstance(cells, list) and cells else [cells]
        yield Row(number, [_text(cell) for cell in cells])


def _text(value: Any) -> str:
    """The brackets keep true from being read as a word."""
    if value is None or isinstance(value, str):
        return (value or "").strip()
    return str(value) if type(value) in (int, float) else f"<{json.dumps(value)}>"
