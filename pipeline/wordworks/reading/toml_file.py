"""Reads a TOML file into a pydantic model, and words its mistakes for the person who typed it."""

import re
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError

from wordworks.errors import UserError, did_you_mean
from wordworks.reading.text import read_text

Model = TypeVar("Model", bound=BaseModel)
Location = Sequence[str | int]


def read_toml(path: Path, model: type[Model]) -> Model:
    text = read_text(path)
    try:
        return model.model_validate(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise UserError(
            f"this is not valid TOML: {error}.",
            file=path,
            remedy='Put text in straight quotes, as in title = "My games", and give each key once.',
        ) from None
    except ValidationError as error:
        # A misspelt key also shows up as a missing one; the misspelling is the cause.
        problem = min(error.errors(), key=lambda e: (e["loc"] != ("format",), e["type"] != "extra_forbidden"))
        cause, remedy = _explain(dict(problem), model)
        raise UserError(cause, file=path, line=_line_of(problem["loc"], text), remedy=remedy) from None


def _explain(problem: dict[str, Any], model: type[BaseModel]) -> tuple[str, str | None]:
    location, value = problem["loc"], problem["input"]
    key = ".".join(part for part in location if isinstance(part, str) and part != "[key]")
    match problem["type"]:
        case "extra_forbidden":
            return f'unknown key "{key}".', _right_key(location, model)
        case "missing":
            return f'"{key}" is missing.', None
        case "literal_error":
            choices = re.findall(r"'([^']*)'", problem["ctx"]["expected"])
            return f"{key} cannot be {value!r}.", did_you_mean(str(value), choices)
    reason = problem["msg"].removeprefix("Value error, ").replace("Input should", "it should")
    if isinstance(value, dict):
        return f"{key}: {reason}." if key else f"{reason}.", None
    return f"{key} cannot be {value!r}: {reason}.", None


def _right_key(location: Location, model: type[BaseModel]) -> str:
    """The same key in its own section, or else the nearest one here."""
    name = str(location[-1])
    homes = [
        f"[{section}]"
        for section, field in model.model_fields.items()
        if name in getattr(field.annotation, "model_fields", ())
    ]
    if homes:
        return f"It belongs under {' or '.join(homes)}."
    if name in model.model_fields:
        return "It belongs at the top of the file, above every section."
    return did_you_mean(name, _keys_at(location[:-1], model))


def _keys_at(location: Location, model: type[BaseModel]) -> list[str]:
    for part in location:
        if isinstance(part, str):
            kind = model.model_fields[part].annotation
            model = next(k for k in (kind, *get_args(kind)) if hasattr(k, "model_fields"))  # type: ignore[assignment]
    return list(model.model_fields)


def _line_of(location: Location, text: str) -> int | None:
    """Follows the keys down the file; tomllib keeps no positions."""
    start = None
    for part, following in zip(location, [*location[1:], None], strict=False):
        if isinstance(part, str):
            key = re.compile(rf"""(?m)^(?:[^#\n]*[{{,.])?[ \t\[]*["']?{re.escape(part)}["']?[ \t]*[=\].]""")
            matches = list(key.finditer(text, start or 0))
            index = following if isinstance(following, int) and following < len(matches) else 0
            start = matches[index].start() if matches else start
    return None if start is None else text.count("\n", 0, start) + 1
