"""Reads a TOML file into pydantic models, and words its mistakes for the person who typed it."""

import re
import tomllib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError

from wordworks.reading.text import read_text
from wordworks.support.errors import UserError, did_you_mean

DEEPEST = 20
Model = TypeVar("Model", bound=BaseModel)
Location = Sequence[str | int]
Advice = Callable[[Location], str | None]
"""Says what to do about an unknown key, if there is more to say than the nearest spelling."""


class TomlFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.text = read_text(path)
        too_deep = UserError(f"its lists or tables are nested more than {DEEPEST} deep.", file=path)
        try:
            self.data = tomllib.loads(self.text)
        except tomllib.TOMLDecodeError as error:
            raise UserError(
                f"this is not valid TOML: {error}.",
                file=path,
                remedy='Put text in straight quotes, as in title = "My games", and give each key once.',
            ) from None
        except RecursionError:
            raise too_deep from None
        level: list[Any] = [self.data]
        for _ in range(DEEPEST):
            inside = (each.values() if isinstance(each, dict) else each for each in level)
            level = [value for values in inside for value in values if isinstance(value, dict | list)]
        if level:
            raise too_deep

    def validate(
        self,
        model: type[Model],
        table: Any,
        at: Location = (),
        advice: Advice | None = None,
        context: Any = None,
    ) -> Model:
        """`at` is where the table is in the file."""
        try:
            return model.model_validate(table, context=context)
        except ValidationError as error:
            # A misspelt key also shows up as a missing one; the misspelling is the cause.
            problem = dict(min(error.errors(), key=lambda each: each["type"] != "extra_forbidden"))
        inside: Any = problem["loc"]
        location = (*at, *inside)
        if problem["type"] != "extra_forbidden":
            raise self.error(location, *_explain(problem, _dotted(location)))
        remedy = (advice and advice(location)) or did_you_mean(inside[-1], _keys_at(inside[:-1], model))
        raise self.error(location, f'unknown key "{_dotted(location)}".', remedy)

    def error(self, location: Location, cause: str, remedy: str | None = None) -> UserError:
        return UserError(cause, file=self.path, line=_line_of(location, self.text), remedy=remedy)


def read_toml(path: Path, model: type[Model]) -> Model:
    file = TomlFile(path)
    return file.validate(model, file.data)


def _dotted(location: Location) -> str:
    return ".".join(part for part in location if isinstance(part, str) and part != "[key]")


def _explain(problem: dict[str, Any], key: str) -> tuple[str, str | None]:
    value = problem["input"]
    match problem["type"]:
        case "missing":
            return f'"{key}" is missing.', None
        case "literal_error":
            choices = re.findall(r"'([^']*)'", problem["ctx"]["expected"])
            return f"{key} cannot be {value!r}.", did_you_mean(str(value), choices)
        case "model_type" | "dict_type":
            return f"{key} cannot be {value!r}: it should be a table of keys and values.", None
    reason = problem["msg"].removeprefix("Value error, ").replace("Input should", "it should")
    if isinstance(value, dict):
        return f"{key}: {reason}." if key else f"{reason}.", None
    return f"{key} cannot be {value!r}: {reason}.", None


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
