"""Wordle's settings, planner and export."""

from collections.abc import Iterator
from datetime import date
from math import isqrt
from typing import Annotated, Any

from pydantic import AfterValidator, Field, ValidationInfo, model_validator

from wordworks.kinds.kind import Export, GameSettings, Kind, language_in
from wordworks.kinds.wordle import charts
from wordworks.kinds.wordle.analysis import ANALYSIS
from wordworks.kinds.wordle.rules import LENGTHS, USUAL_LENGTH
from wordworks.languages.shipping import definition_files, digits, front_coded, word_files
from wordworks.languages.summary import warn_of_unread
from wordworks.schedule.deal import deal
from wordworks.schedule.model import Puzzle, Schedule, ScheduleFormat, Vacancies
from wordworks.site.files import compact_json
from wordworks.support.errors import UserError
from wordworks.support.plurals import numbers
from wordworks.warehouse import Scope, loader

MAX_ANSWERS = 10_000
"""For one length. The solver's table grows with the square of it."""


def _playable(lengths: list[int]) -> list[int]:
    if not lengths or not set(lengths) <= set(LENGTHS):
        raise ValueError(f"it should list lengths from {LENGTHS[0]} to {LENGTHS[-1]}, as in [5, 6]")
    return sorted(set(lengths))


class WordleSettings(GameSettings):
    lengths: Annotated[list[int], AfterValidator(_playable)]
    min_theme_answers: Annotated[int, Field(ge=1)] = 20

    @model_validator(mode="before")
    @classmethod
    def _offer_the_lengths_that_were_read(cls, given: dict[str, Any], info: ValidationInfo) -> dict[str, Any]:
        read = language_in(info).definition.lengths or []
        return {"lengths": [length for length in read if length in LENGTHS] or [USUAL_LENGTH], **given}

    @property
    def word_lengths(self) -> list[int]:
        return self.lengths


def _lengths(scope: Scope) -> list[int]:
    return scope.settings(WordleSettings).lengths


def _answers(scope: Scope, length: int) -> list[str]:
    return scope.column("from wordle_answers select word where n_letters = ? order by word", length)


@loader(
    "word text, opener_rank integer, n_groups integer, expected_left double, guesses integer, "
    "left_after_opener integer"
)
def wordle_solutions(scope: Scope) -> Iterator[list[Any]]:
    for length in _lengths(scope):
        if len(answers := _answers(scope, length)) > MAX_ANSWERS:
            raise UserError(
                f"there are {len(answers):,} Wordle answers of {length} letters; the limit is {MAX_ANSWERS:,}.",
                remedy=f"Under [{scope.given('language.section')}], set answers to a shorter list.",
            )
        yield from scope.computed_from(answers, f"solutions-{length}", _solve) if answers else ()


def _solve(answers: list[str]) -> list[Any]:
    from wordworks.kinds.wordle.solver import solve  # numpy is slow to import

    return solve(answers)


def plan(scope: Scope, vacancies: Vacancies) -> Schedule:
    """Dailies are the commonest answers that mean something by themselves: not THAT, nor GOING."""
    schedule: Schedule = {}
    # Words with no frequency are in the order of a hash, or a long list would deal only its first letters.
    for length in _lengths(scope):
        pool = scope.column(
            """from wordle_answers join lexicon using (word, n_letters) left join stage.weak_answers using (word)
            select word where n_letters = ? order by weakness nulls first, zipf desc, if(zipf = 0, md5(word), word)""",
            length,
        )
        slots = [slot for slot in vacancies.slots if slot.track == str(length)]
        used = [word for slot, (word,) in vacancies.kept.items() if slot.track == str(length)]
        words = deal(pool, used, len(slots), vacancies.random) or [""] * len(slots)
        schedule |= {slot: (word,) for slot, word in zip(slots, words, strict=True)}
    return schedule


def pin(scope: Scope, _: date, values: list[str]) -> tuple[str, Puzzle]:
    if len(values[0]) not in _lengths(scope):
        raise UserError(f"this game's answers have {numbers(_lengths(scope))} letters.")
    return str(len(values[0])), tuple(values)


def schedule_format(settings: WordleSettings) -> ScheduleFormat:
    return ScheduleFormat({str(length): (f"word{length}",) for length in settings.lengths}, plan, pin)


def _length_files(scope: Scope, length: int) -> dict[str, str]:
    extra = "from wordle_guesses select word where n_letters = ? and not in_dictionary order by word"
    days = "from wordle_schedule select word where n_letters = ? order by day"
    # An index into the answers is smaller than the word, and spoils nothing at a glance.
    places = {word: place for place, word in enumerate(_answers(scope, length))}
    base = isqrt(len(places)) + 1
    themes = (
        "from wordle_themes select theme, list(word order by word) where n_letters = ? group by 1 order by 1"
    )
    files = {
        f"wordle-{length}": {
            "extra": front_coded(scope.column(extra, length)),
            "days": digits(
                part for word in scope.column(days, length) for part in divmod(places.get(word, 0), base)
            ),
            "base": base,
            "opener": scope.value("from wordle_openers select word where n_letters = ? and rank = 1", length),
        },
        f"themes-{length}": {theme: front_coded(words) for theme, words in scope.rows(themes, length)},
    }
    return {name: compact_json(content) for name, content in files.items()}


def export(scope: Scope) -> Export:
    counts = dict(scope.rows("from wordle_answers select n_letters, count(*) group by 1 order by 1"))
    files = word_files(scope, _lengths(scope)) | definition_files(scope, _lengths(scope))
    for length in counts:
        files |= _length_files(scope, length)
    themes = scope.rows(
        "from wordle_themes select theme, list_sort(list(distinct n_letters)) group by 1 order by 1"
    )
    if not scope.given("language.settings.answers"):
        warn_of_unread(scope, counts)
    guesses = scope.value("from wordle_guesses select count(*)")
    return Export(
        files=files,
        facts={
            "lengths": list(counts),
            "length": USUAL_LENGTH if USUAL_LENGTH in counts else min(counts),
            "themes": dict(themes),
            "curated": bool(scope.given("language.definition.lengths"))
            and not scope.given("language.settings.answers"),
        },
        tracks=[str(length) for length in counts],
        summary=[
            f"{guesses:,} guesses, {sum(counts.values()):,} answers "
            f"of {numbers(list(counts))} letters" + f", themes: {len(themes)}" * bool(themes)
        ],
    )


KIND = Kind(
    name="wordle",
    settings=WordleSettings,
    schedule=schedule_format,
    export=export,
    loaders=(wordle_solutions,),
    charts=(charts.answers, charts.difficulty),
    analysis=ANALYSIS,
)
