"""Wordle Ultimate: its settings, its planner and its export."""

from collections.abc import Iterator
from datetime import date
from typing import Annotated, Any

from pydantic import Field

from wordworks.config import GameSettings, Label
from wordworks.errors import UserError
from wordworks.games.english import definition_files, front_coded, word_files
from wordworks.games.game import Export, Game
from wordworks.schedule.deal import deal
from wordworks.schedule.model import Puzzle, Schedule, ScheduleFormat, Vacancies
from wordworks.warehouse import Warehouse, loader

LENGTHS = range(4, 11)
MAX_ANSWERS = 10_000
"""For one length. The solver's table grows with the square of it."""


class WordleSettings(GameSettings):
    title: Label = "Wordle Ultimate"
    min_theme_answers: Annotated[int, Field(ge=1)] = 20


def _answers(warehouse: Warehouse, length: int) -> list[str]:
    return warehouse.column("from wordle_answers select word where n_letters = ? order by word", length)


@loader(
    "word text, opener_rank integer, n_groups integer, expected_left double, guesses integer, "
    "left_after_opener integer"
)
def wordle_solutions(warehouse: Warehouse) -> Iterator[tuple[Any, ...]]:
    from wordworks.wordle.solver import solve  # numpy is slow to import

    for length in LENGTHS:
        if len(answers := _answers(warehouse, length)) > MAX_ANSWERS:
            raise UserError(
                f"there are {len(answers):,} Wordle answers of {length} letters; the limit is {MAX_ANSWERS:,}.",
                remedy="Under [english], give a shorter list of answers, or raise min_zipf.",
            )
        yield from solve(answers) if answers else ()


def plan(warehouse: Warehouse, vacancies: Vacancies) -> Schedule:
    """Dailies are the commonest answers that mean something by themselves: not THAT, nor GOING."""
    schedule: Schedule = {}
    for length in LENGTHS:
        pool = warehouse.column(
            """from wordle_answers join words using (word, n_letters) select word where n_letters = ?
            order by word in (from stage.inflections select word), word not in (from stage.senses select word),
                zipf desc, word""",
            length,
        )
        slots = [slot for slot in vacancies.slots if slot.track == str(length)]
        used = [word for slot, (word,) in vacancies.kept.items() if slot.track == str(length)]
        words = deal(pool, used, len(slots), vacancies.random) or [""] * len(slots)
        schedule |= {slot: (word,) for slot, word in zip(slots, words, strict=True)}
    return schedule


def pin(_: Warehouse, __: date, values: list[str]) -> tuple[str, Puzzle]:
    if len(values[0]) not in LENGTHS:
        raise UserError(f"a Wordle answer has {LENGTHS[0]} to {LENGTHS[-1]} letters.")
    return str(len(values[0])), tuple(values)


def _length_files(warehouse: Warehouse, length: int) -> dict[str, Any]:
    extra = "from wordle_guesses select word where n_letters = ? and not in_dictionary order by word"
    days = "from wordle_schedule select word where n_letters = ? order by day"
    # A place among the answers is smaller than the word, and spoils nothing at a glance.
    places = {word: place for place, word in enumerate(_answers(warehouse, length))}
    themes = (
        "from wordle_themes select theme, list(word order by word) where n_letters = ? group by 1 order by 1"
    )
    return {
        f"wordle-{length}": {
            "extra": front_coded(warehouse.column(extra, length)),
            "days": [places.get(word) for word in warehouse.column(days, length)],
            "opener": warehouse.value(
                "from wordle_openers select word where n_letters = ? and rank = 1", length
            ),
        },
        f"themes-{length}": {theme: front_coded(words) for theme, words in warehouse.rows(themes, length)},
    }


def export(warehouse: Warehouse) -> Export:
    counts = dict(warehouse.rows("from wordle_answers select n_letters, count(*) group by 1 order by 1"))
    files = word_files(warehouse, LENGTHS) | definition_files(warehouse, LENGTHS)
    for length in counts:
        files |= _length_files(warehouse, length)
    themes = warehouse.rows(
        "from wordle_themes select theme, list_sort(list(distinct n_letters)) group by 1 order by 1"
    )
    return Export(
        files=files,
        facts={
            "lengths": list(counts),
            "themes": dict(themes),
            "ownAnswers": bool(warehouse.project.config.english.answers),
        },
        tracks=[str(length) for length in counts],
        summary=[
            f"{warehouse.value('from wordle_guesses select count(*)'):,} guesses, {sum(counts.values()):,} answers "
            f"({min(counts.values()):,} to {max(counts.values()):,} a length), themes: {len(themes)}"
        ],
    )


GAME = Game(
    name="wordle",
    language="en",
    settings=WordleSettings,
    tables=(
        "wordle_guesses", "wordle_answers", "wordle_themes", "wordle_openers", "wordle_difficulty",
        "wordle_schedule",
    ),
    schedule=ScheduleFormat(
        tracks={str(length): (f"word{length}",) for length in LENGTHS},
        plan=plan,
        pin=pin,
        unplayable="from wordle_schedule select day, n_letters::text, withdrawn where withdrawn is not null",
    ),
    export=export,
    loaders=(wordle_solutions,),
)  # fmt: skip
