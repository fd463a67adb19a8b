"""Fills in an interface text. The browser's twin is core/texts.ts."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

Message = str | Mapping[str, str]
"""A sentence, or one for each plural form ("one", "few", "other") or exact count ("0")."""

PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")
PLURAL_FORMS = {"z": "zero", "o": "one", "t": "two", "f": "few", "m": "many", "x": "other"}
COUNTS_LISTED = 200
"""Plural rules repeat with every hundred from 100 on, so the forms of 0 to 199 stand for every count."""


@dataclass(frozen=True)
class Texts:
    entries: Mapping[str, Any]
    """The messages, the lists that placeholders name, and `plurals` and `thousands`."""

    def say(self, key: str, /, **values: object) -> str:
        return self.fill(self.entries[key], **values)

    def fill(self, message: Message, /, **values: Any) -> str:
        """`count` chooses the plural form. {count:words} takes that item of the list called "words"."""
        if not isinstance(message, str):
            count = values["count"]
            form = PLURAL_FORMS[self.entries["plurals"][min(count, 100 + count % 100)]]
            message = message.get(str(count)) or message.get(form) or message["other"]
        return PLACEHOLDER.sub(lambda match: self._shown(values[match[1]], match[2]), message)

    def _shown(self, value: object, list_name: str | None) -> str:
        if not isinstance(value, int):
            return str(value)
        if list_name and value < len(self.entries[list_name]):
            return str(self.entries[list_name][value])
        return f"{value:,}".replace(",", self.entries["thousands"])
