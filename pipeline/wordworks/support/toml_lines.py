"""Writes settings for people to edit: one line for each key."""

from typing import Any

import tomlkit


def toml_lines(table: dict[str, Any]) -> str:
    def written(value: Any) -> str:
        if isinstance(value, dict):
            pairs = (f"{tomlkit.key(key).as_string()} = {written(each)}" for key, each in value.items())
            return f"{{ {', '.join(pairs)} }}"
        return str(tomlkit.item(value).as_string())

    return "".join(f"{key} = {written(value)}\n" for key, value in table.items())
