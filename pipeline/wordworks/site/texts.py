"""Interface texts: a JSON file for each language, in the core's folder and in each kind's."""

import json
from functools import cache
from typing import Any

from wordworks.support.locations import TEMPLATE
from wordworks.support.messages import COUNTS_LISTED, PLURAL_FORMS

FALLBACK = "en"


def text_languages() -> list[str]:
    return sorted(path.stem for path in (TEMPLATE / "core/texts").glob("*.json"))


def load_texts(language: str, kind: str | None = None) -> dict[str, Any]:
    """The core's texts, with a kind's laid over them. English stands in for any that the language lacks."""
    folders = ["core", *([f"kinds/{kind}"] if kind else [])]
    texts: dict[str, Any] = {}
    for folder in folders:
        for code in dict.fromkeys([FALLBACK, language]):
            if (path := TEMPLATE / folder / "texts" / f"{code}.json").is_file():
                texts = _merged(texts, json.loads(path.read_bytes()))
    return _merged(texts, {"script": _customs(language)})


def name_of(code: str, in_language: str) -> str | None:
    """What one language calls another, if Unicode's CLDR knows."""
    from babel import Locale

    name: str | None = Locale.parse(in_language).languages.get(code)
    return name


def weekday_names(language: str) -> list[str]:
    """Short ones, from Monday."""
    from babel import Locale

    return [name for _, name in sorted(Locale.parse(language).days["stand-alone"]["abbreviated"].items())]


def _merged(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    """A message with plural forms is replaced whole, since each language has its own forms."""
    return under | {
        key: _merged(under[key], value)
        if isinstance(value, dict) and isinstance(under.get(key), dict) and "other" not in value
        else value
        for key, value in over.items()
    }


@cache
def _customs(language: str) -> dict[str, Any]:
    """From Unicode's CLDR. The browser's Intl has the same, but its first use would delay the first guess."""
    from babel import Locale
    from babel.core import get_global
    from babel.numbers import get_group_symbol

    locale, marks = Locale.parse(language), {form: mark for mark, form in PLURAL_FORMS.items()}
    return {
        "plurals": "".join(marks[locale.plural_form(count)] for count in range(COUNTS_LISTED)),
        "ordinals": "".join(marks[locale.ordinal_form(count)] for count in range(COUNTS_LISTED)),
        "thousands": get_group_symbol(locale),
        # A week's first day belongs to a region, so this takes the language's likeliest.
        "firstWeekday": 1 + Locale.parse(get_global("likely_subtags")[language]).first_week_day,
    }
