"""Proxle, Wordle by meaning: its settings, its loaders, its planner and its export."""

from collections.abc import Iterator
from datetime import date
from typing import Annotated

from duckdb import DuckDBPyConnection
from pydantic import Field

from wordworks.config import GameSettings, Label, Zipf
from wordworks.errors import UserError, did_you_mean
from wordworks.games.english import definition_files, word_files
from wordworks.games.game import Export, Game
from wordworks.meaning import calibration
from wordworks.meaning.loaders import neighbour_rows, vector_rows
from wordworks.meaning.model import NETWORK_FILE, TOKENIZER_FILE
from wordworks.meaning.shipping import meaning_file
from wordworks.reading.word_list import read_word_list
from wordworks.schedule.deal import deal
from wordworks.schedule.model import ONLY_TRACK, Puzzle, Schedule, ScheduleFormat, Vacancies
from wordworks.warehouse import Warehouse, loader

SLOTS = 5
LENGTHS = range(3, SLOTS + 1)
LISTS = ("unsuitable.txt", "vague.txt")
DAYS_PLANNED_TOGETHER = 365

Cosine = Annotated[float, Field(ge=0, le=1)]


class ProxleSettings(GameSettings):
    title: Label = "Proxle"
    model: Annotated[str, Field(min_length=1)] | None = None
    min_zipf: Zipf = 3.2
    min_clarity: Cosine = 0.75
    min_closeness: Cosine = 0.45

    @property
    def files(self) -> list[str]:
        return [f"{self.model}/{name}" for name in (TOKENIZER_FILE, NETWORK_FILE)] if self.model else []


@loader("list text, word text")
def proxle_lists(warehouse: Warehouse) -> Iterator[tuple[str, str]]:
    for path in sorted((warehouse.project.folder / "proxle").glob("[!.]*.txt")):
        if path.name in LISTS:
            listed = read_word_list(path)
            warehouse.remarks += listed.remarks
            yield from ((path.stem, word) for word in listed.words)
        else:
            warehouse.remarks.append(f"{path}: no list has this name. {did_you_mean(path.name, LISTS)}")


@loader("word text, vector tinyint[], clarity double")
def word_vectors(warehouse: Warehouse) -> Iterator[tuple[str, list[int], float]]:
    folder = warehouse.project.config.section(ProxleSettings).model
    return vector_rows(
        warehouse, warehouse.packages.model(warehouse.project.file(folder) if folder else None)
    )


@loader("word text, neighbours text[], cosines double[]")
def nearest_words(warehouse: Warehouse) -> Iterator[tuple[str, list[str], list[float]]]:
    return neighbour_rows(warehouse)


def plan(warehouse: Warehouse, vacancies: Vacancies) -> Schedule:
    """Plans a year at a time: the most familiar of the least used answers, in random order."""
    answers = warehouse.column("from proxle_answers select word order by zipf desc, word")
    if not answers:
        raise UserError(
            "no word is fit to be a Proxle answer.",
            remedy="Add everyday words of 3 to 5 letters, or set enabled = false under [proxle].",
        )
    used, words = [word for word, _ in vacancies.kept.values()], list[str]()
    while (wanted := len(vacancies.slots) - len(words)) > 0:
        words += deal(answers, used + words, min(wanted, DAYS_PLANNED_TOGETHER), vacancies.random)
    return {
        slot: (word, str(vacancies.random.randint(0, SLOTS - len(word))))
        for slot, word in zip(vacancies.slots, words, strict=True)
    }


def pin(_: Warehouse, day: date, values: list[str]) -> tuple[str, Puzzle]:
    """A word alone gets a slot that the day decides."""
    slot = day.toordinal() % max(1, SLOTS + 1 - len(values[0]))
    return ONLY_TRACK, (*values, str(slot)) if len(values) == 1 else tuple(values)


def export(warehouse: Warehouse) -> Export:
    days = warehouse.column(
        "from proxle_schedule select if(withdrawn is null, slot || word, '') order by day"
    )
    answers, common, readings = (
        warehouse.value(f"from {table} select count(*)")
        for table in ("proxle_answers", "proxle_common_words", "proxle_vectors")
    )
    return Export(
        files={
            "proxle-days": days,
            "meaning": meaning_file(warehouse),
            **word_files(warehouse, LENGTHS),
            **definition_files(warehouse, LENGTHS),
        },
        summary=[
            f"{answers:,} answers, ranks among {common:,} common words, readings for {readings:,} words"
        ],
        facts={"labels": list(calibration.LABELS.items()), "common_words": common},
    )


def describe_pair(connection: DuckDBPyConnection, word: str, other: str) -> list[str]:
    """What a player who guesses `other` is shown when the answer is `word`."""
    word, other = word.lower(), other.lower()
    if not connection.execute("from duckdb_tables() where table_name = 'proxle_vectors'").fetchall():
        return ["Proxle is not in this build, so it has no scores."]
    known = connection.execute(
        "from proxle_vectors select word where word in (?, ?)", [word, other]
    ).fetchall()
    if unread := [each for each in dict.fromkeys([word, other]) if (each,) not in known]:
        reason = "only dictionary words of 3 to 5 letters that are frequent or defined have one"
        return [f"{each.upper()} has no reading: {reason}." for each in unread]
    [(cosine, closer, common)] = connection.execute(
        """from proxle_common_words
        select similarity($word, $other) as cosine,
            count(*) filter (similarity($word, word) > similarity($word, $other)), count(*)
        where word <> $word""",
        {"word": word, "other": other},
    ).fetchall()
    degrees = calibration.FOUND if word == other else calibration.temperature(cosine)
    lines = [
        f"Guessing {other.upper()} when the answer is {word.upper()}",
        f"Cosine       {cosine:.3f}",
        f"Temperature  {degrees}% ({calibration.label(degrees)})",
    ]
    return lines if word == other else [*lines, f"Rank         {closer + 1:,} among {common:,} common words"]


GAME = Game(
    name="proxle",
    language="en",
    settings=ProxleSettings,
    # Every other table waits for the vectors, so a missing model leaves none of them behind.
    tables=(
        "proxle_vectors",
        "similarity",
        "proxle_common_words",
        "proxle_answers",
        "proxle_neighbours",
        "proxle_schedule",
    ),
    schedule=ScheduleFormat(
        tracks={ONLY_TRACK: ("word", "slot")},
        plan=plan,
        pin=pin,
        unplayable="from proxle_schedule select day, '', withdrawn where withdrawn is not null",
    ),
    export=export,
    loaders=(proxle_lists, word_vectors, nearest_words),
)
