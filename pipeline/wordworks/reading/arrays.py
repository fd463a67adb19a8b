"""Reads the words in JSON, or in the arrays of a JavaScript or TypeScript file. No code is run."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from wordworks.reading.parts import choose_part
from wordworks.reading.rows import Row
from wordworks.support.errors import UserError

SCRIPT_SUFFIXES = (".js", ".jsx", ".mjs", ".cjs", ".ts", ".tsx", ".mts")
TOKEN = re.compile(r"""//.*|/\*(?s:.*?)\*/|"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|`[^`]*+`|[\[\]]""")
NAME_BEFORE = re.compile(r"""(?:(?:const|let|var)\s+([\w$]+)[^=;]*=|([\w$]+)["']?\s*[:=])[\s\w.(]*$""")
LONGEST_DECLARATION = 200


def json_rows(text: str, path: Path, part: str | None) -> Iterator[Row]:
    try:
        value = json.loads(re.sub(r"(?m)^[ \t]*+(?:#|//|```).*", "", text))
    except json.JSONDecodeError as error:
        raise UserError(f"this is not valid JSON: {error.msg}.", file=path, line=error.lineno) from None
    except (RecursionError, ValueError):
        raise UserError("this JSON is too deeply nested, or has a huge number.", file=path) from None
    if isinstance(value, dict):
        arrays = {name: each for name, each in value.items() if isinstance(each, list) and each}
        # Without arrays, it gives each word a count or a meaning.
        value = choose_part(arrays, part, "array", path) if arrays else list(value)
    if not isinstance(value, list):
        raise UserError("this JSON is not an array.", file=path, remedy='Write it like ["apple", "pear"].')
    return _rows(value)


def script_rows(text: str, path: Path, part: str | None) -> Iterator[Row]:
    import pyjson5

    if not (spans := _arrays_of_texts(text, path)):
        raise UserError("it has no array of words.", file=path, remedy="Write one like ['apple', 'pear'].")
    start, end = choose_part(spans, part, "array", path)
    try:
        return _rows(pyjson5.decode(text[start:end]))
    except pyjson5.Json5Exception:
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


def _rows(items: list[Any]) -> Iterator[Row]:
    """The keys of records come first, as a header numbered 0."""
    keys = list(items[0]) if items and isinstance(items[0], dict) else []
    if keys:
        yield Row(0, keys)
    for number, item in enumerate(items, start=1):
        cells = [item.get(key, "") for key in keys] if isinstance(item, dict) else item
        cells = cells if isinstance(cells, list) and cells else [cells]
        yield Row(number, [c.strip() if isinstance(c, str) else f"<{json.dumps(c)}>" for c in cells])
