"""Proxle's planner and export."""

from collections.abc import Iterator
from datetime import date

from wordworks.analysis.funnel import answers_by_length
from wordworks.kinds.kind import Export, Kind, Need
from wordworks.kinds.proxle import calibration
from wordworks.kinds.proxle.analysis import ANALYSIS
from wordworks.kinds.proxle.settings import ProxleSettings
from wordworks.kinds.proxle.shapes import Facts
from wordworks.kinds.proxle.shipping import meaning_file
from wordworks.kinds.proxle.vectors import (
    VECTORS_FILE,
    defined_vectors,
    defining_words,
    fitted_vectors,
    nearest_words,
    scale,
    vector_sources,
)
from wordworks.languages.lists import layered_lists, question_stray_files
from wordworks.languages.shipping import definition_files, spelling_files, word_files
from wordworks.schedule.deal import deal
from wordworks.schedule.model import ONLY_TRACK, AnyGame, Puzzle, Schedule, ScheduleFormat, Vacancies
from wordworks.site.files import compact_json
from wordworks.support.errors import UserError
from wordworks.warehouse import loader

SLOTS = 5
LENGTHS = range(3, SLOTS + 1)
LISTS = ("familiar", "unsuitable", "vague")
DAYS_PLANNED_TOGETHER = 365


@loader("list text, word text")
def proxle_lists(scope: AnyGame) -> Iterator[tuple[str, str]]:
    question_stray_files(scope, folder := f"{scope.language.kinds_folder}proxle", LISTS)
    return ((name, word) for name, word, *_ in layered_lists(scope, folder, LISTS, {}))


def plan(scope: AnyGame, vacancies: Vacancies) -> Schedule:
    """Plans a year at a time: the most familiar of the least used answers, in random order."""
    answers = scope.column("from proxle_answers select word order by zipf desc, word")
    if not answers:
        raise UserError(
            "no word is fit to be a Proxle answer.",
            remedy="Add everyday words of 3 to 5 letters, or leave the game out.",
        )
    used, words = [word for word, _ in vacancies.kept.values()], list[str]()
    while (wanted := len(vacancies.slots) - len(words)) > 0:
        words += deal(answers, used + words, min(wanted, DAYS_PLANNED_TOGETHER), vacancies.random)
    return {
        slot: (word, str(vacancies.random.randint(0, SLOTS - len(word))))
        for slot, word in zip(vacancies.slots, words, strict=True)
    }


def pin(_: AnyGame, day: date, values: list[str]) -> tuple[str, Puzzle]:
    """If only a word is given, its slot is worked out from the date."""
    slot = day.toordinal() % max(1, SLOTS + 1 - len(values[0]))
    return ONLY_TRACK, (*values, str(slot)) if len(values) == 1 else tuple(values)


def export(scope: AnyGame) -> Export:
    days = scope.column(
        "from proxle_schedule select if(withdrawn is null, slot || word, '') where day <= ? order by day",
        scope.published_until,
    )
    answers, common, readings = (
        scope.value(f"from {table} select count(*)")
        for table in ("proxle_answers", "proxle_common_words", "proxle_vectors")
    )
    without_vector = """from proxle_schedule anti join proxle_vectors using (word)
        select distinct upper(word) where withdrawn is null"""
    for word in sorted(scope.column(without_vector)):
        definitions = f"{scope.language.folder}/definitions.csv"
        scope.warn(
            f"{word} has no vector, so its day is played by colours alone. Define it in {definitions}."
        )
    return Export(
        files={
            "proxle-days": compact_json(days),
            "meaning": scope.cached("meaning", lambda: compact_json(meaning_file(scope))),
            **word_files(scope.words, scope.settings.audience, LENGTHS),
            **spelling_files(scope.words, LENGTHS),
            **definition_files(scope.words, scope.settings.audience, LENGTHS),
        },
        summary=[
            f"{answers:,} answers, ranks among {common:,} common words, readings for {readings:,} words"
        ],
        facts=Facts(steps=list(calibration.LABELS), common_words=common),
    )


def describe(scope: AnyGame, day: date) -> list[str]:
    return scope.column(
        """from proxle_schedule as puzzle
        left join (from definitions where rank = 1) using (word)
        select concat(upper(word), ': ', definition || '; ', 'nearest: ' || (
            from proxle_neighbours select string_agg(neighbour, ', ' order by rank)
            where word = puzzle.word and rank <= 6
        ))
        where day = ?""",
        day,
    )


KIND = Kind(
    name="proxle",
    settings=ProxleSettings,
    schedule=lambda _: ScheduleFormat({ONLY_TRACK: ("word", "slot")}, plan, pin),
    export=export,
    describe=describe,
    has_theme_switch=True,
    loaders=(proxle_lists, fitted_vectors, scale, defining_words, defined_vectors, nearest_words),
    need=Need(
        VECTORS_FILE,
        "word vectors",
        'In a checkout of Wordworks, `make vectors ARGS="{code} --data DIR"` computes them.',
    ),
    starter=lambda _language, _open: {"title": "Proxle"},
    sources=vector_sources,
    charts=(lambda scope: answers_by_length(scope, "proxle_answers"),),
    analysis=ANALYSIS,
)
