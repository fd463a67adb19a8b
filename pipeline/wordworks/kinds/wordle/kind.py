"""Wordle, as the pipeline sees it."""

from collections.abc import Iterator
from datetime import date
from typing import Any

from wordworks.kinds.kind import Kind, OpenLanguage
from wordworks.kinds.wordle import charts
from wordworks.kinds.wordle.analysis import ANALYSIS
from wordworks.kinds.wordle.loaders import LOADERS
from wordworks.kinds.wordle.planning import schedule_format
from wordworks.kinds.wordle.settings import WordleScope, WordleSettings
from wordworks.kinds.wordle.shipping import export
from wordworks.kinds.wordle.tools import tool_pages
from wordworks.languages.language import Language
from wordworks.reading.own_words import TEXTS
from wordworks.sources.catalogue import SOURCES


def describe(scope: WordleScope, day: date) -> Iterator[str]:
    for spelling, *texts in scope.rows(
        "from raw.list_days select spelling, set_name, clue, definition, message where day = ? order by length(word)",
        day,
    ):
        yield scope.alphabet.capitalised(spelling)
        yield from (f"{name}: {text}" for name, text in zip(("set", *TEXTS), texts, strict=False) if text)
    for spelling, senses, guesses in scope.rows(
        """from wordle_schedule join stage.answer_texts using (word) join wordle_difficulty using (word)
        select spelling, senses, mean_guesses where day = ? and not ? order by length(word)""",
        *(day, bool(scope.settings.words)),
    ):
        meaning = f": {senses[0][1]}" if senses else ""
        yield f"{scope.alphabet.capitalised(spelling)}, {guesses:.1f} guesses{meaning}"


def starter(language: Language, _: OpenLanguage) -> dict[str, Any]:
    return {"title": "Wordle" if language.code == "en" else f"Wordle {language.file.name}"}


KIND = Kind(
    name="wordle",
    settings=WordleSettings,
    schedule=schedule_format,
    export=export,
    describe=describe,
    starter=starter,
    loaders=LOADERS,
    has_theme_switch=True,
    charts=(charts.answers, charts.difficulty),
    analysis=ANALYSIS,
    tools=tool_pages,
    sources=lambda _: (SOURCES["papaparse"], SOURCES["uqr"]),
)
