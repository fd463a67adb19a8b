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
from wordworks.languages.language import Language


def describe(scope: WordleScope, day: date) -> Iterator[str]:
    for word, spelling, senses, message, guesses in scope.rows(
        """from wordle_schedule join stage.answer_texts using (word) join wordle_difficulty using (word)
        select word, spelling, senses, message, mean_guesses where day = ? order by length(word)""",
        day,
    ):
        shown = scope.alphabet.shown(word)
        written = "" if spelling.upper() == shown else f" ({spelling})"
        # Against a short list, every word takes a solver one guess or two.
        difficulty = "" if scope.settings.words else f", {guesses:.1f} guesses"
        yield f"{shown}{written}{difficulty}: {senses[0][1] if senses else 'no definition'}"
        if message:
            yield f"message: {message}"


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
)
