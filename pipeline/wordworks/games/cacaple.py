"""Cacaple, the French word ladder: its settings, its planner and its export."""

from collections import Counter
from datetime import date
from itertools import cycle, islice
from random import Random
from typing import Annotated, Any, NamedTuple, Self

from pydantic import AfterValidator, Field, model_validator

from wordworks.config import GameSettings, Label
from wordworks.errors import UserError, did_you_mean
from wordworks.games.game import Export, Game
from wordworks.reading.text import fold
from wordworks.schedule.model import ONLY_TRACK, Puzzle, Schedule, ScheduleFormat, Slot, Vacancies
from wordworks.warehouse import Warehouse

COMFORTABLE_PAR = 6
DAYS_BEFORE_A_START_RETURNS = 60
DAYS_PLANNED_TOGETHER = 365
EXAMPLE_STEPS = 3


def _ladder_word(text: str) -> str:
    word = fold(text)
    if word is None or len(word) != 4:
        raise ValueError("a target is a word of four letters")
    return word


def _whole_week(targets: list[str]) -> list[str]:
    if len(targets) != 7:
        raise ValueError("it should have seven targets, Monday to Sunday. Without it, the targets take turns")
    return targets


Target = Annotated[str, AfterValidator(_ladder_word)]
Distance = Annotated[int, Field(ge=1, le=20)]


class CacapleSettings(GameSettings):
    title: Label = "Cacaple"
    targets: Annotated[dict[Target, Label], Field(min_length=1)] = {"caca": "💩", "pipi": "🚽", "vomi": "🤢"}
    rotation: Annotated[list[Target], AfterValidator(_whole_week)] = [
        "caca", "pipi", "caca", "pipi", "caca", "vomi", "pipi",
    ]  # fmt: skip
    min_distance: Distance = 4
    max_distance: Distance = 8
    min_connectivity: Annotated[float, Field(ge=0, le=1)] = 0.8

    @model_validator(mode="before")
    @classmethod
    def _rotate_own_targets(cls, given: Any) -> Any:
        """Targets without a rotation take turns."""
        if isinstance(given, dict) and isinstance(given.get("targets"), dict) and given["targets"]:
            return {"rotation": list(islice(cycle(given["targets"]), 7)), **given}
        return given

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        for target in self.rotation:
            if target not in self.targets:
                hint = did_you_mean(target, self.targets).rstrip(".")
                raise ValueError(f'rotation names "{target}", which is not among the targets. {hint}')
        if self.min_distance > self.max_distance:
            raise ValueError("min_distance is greater than max_distance")
        return self


class Start(NamedTuple):
    word: str
    distance: int
    familiarity: float


def plan(warehouse: Warehouse, vacancies: Vacancies) -> Schedule:
    """Plans a year at a time: the best starts that are left, in random order."""
    settings = warehouse.project.config.section(CacapleSettings)
    schedule = dict(vacancies.kept)

    def target_of(slot: Slot) -> str:
        # A row that overrode the rotation keeps its target.
        former = vacancies.replaced.get(slot, ("",))[0]
        return former if former in settings.targets else settings.rotation[slot.day.weekday()]

    for at in range(0, len(vacancies.slots), DAYS_PLANNED_TOGETHER):
        year = vacancies.slots[at : at + DAYS_PLANNED_TOGETHER]
        for target in settings.targets:
            if slots := [slot for slot in year if target_of(slot) == target]:
                _fill(schedule, slots, target, _fair_starts(warehouse, target), vacancies.random)
    return {slot: schedule[slot] for slot in vacancies.slots}


def _fair_starts(warehouse: Warehouse, target: str) -> list[Start]:
    query = "from ladder_starts select word, distance, familiarity where fair and target = ? order by word"
    if starts := [Start(*row) for row in warehouse.rows(query, target)]:
        return starts
    [(reachable, farthest)] = warehouse.rows(
        "from ladder_targets select reachable, max_distance where target = ?", target
    )
    if not reachable:
        raise UserError(
            f"{target.upper()} is not a word.", remedy="Choose another target, or put it in french/add.txt."
        )
    raise UserError(
        f"no start word has a fair path to {target.upper()}. Words that reach it: {reachable - 1:,}, "
        f"from at most {farthest} steps away.",
        remedy="Choose another target, or add linking words to french/add.txt."
        + " Or change min_distance and max_distance under [cacaple]." * (farthest > 1),
    )


def _fill(schedule: Schedule, slots: list[Slot], target: str, starts: list[Start], random: Random) -> None:
    uses = Counter(word for its_target, word in schedule.values() if its_target == target)
    days_by_word: dict[str, list[date]] = {}
    for slot, (_, word) in schedule.items():
        days_by_word.setdefault(word, []).append(slot.day)

    def merit(start: Start) -> tuple[int, float]:
        # A step above a comfortable par weighs as much as being ten times rarer.
        return uses[start.word], max(0, start.distance - COMFORTABLE_PAR) - start.familiarity

    def is_fresh(word: str, day: date) -> bool:
        return all(
            abs((day - other).days) > DAYS_BEFORE_A_START_RETURNS for other in days_by_word.get(word, [])
        )

    chosen: list[str] = []
    for position, slot in enumerate(slots):
        if not chosen:
            chosen = [start.word for start in sorted(starts, key=merit)[: len(slots) - position]]
            random.shuffle(chosen)
        word = next((word for word in chosen if is_fresh(word, slot.day)), chosen[0])
        chosen.remove(word)
        uses[word] += 1
        schedule[slot] = (target, word)


def pin(warehouse: Warehouse, day: date, values: list[str]) -> tuple[str, Puzzle]:
    """A start word alone takes the rotation's target."""
    target = warehouse.project.config.section(CacapleSettings).rotation[day.weekday()]
    return ONLY_TRACK, (target, *values) if len(values) == 1 else tuple(values)


def _example(warehouse: Warehouse) -> list[str]:
    """For the help: a short ladder to Monday's target, through the most familiar words."""
    ladder = [warehouse.project.config.section(CacapleSettings).rotation[0]]
    for _ in range(EXAMPLE_STEPS):
        ladder[:0] = warehouse.column(
            """from stage.ladder_descents join french_words using (word) select word
            where target = ? and nearer = ? and not blocked
            order by recognisable desc, familiarity desc, word limit 1""",
            ladder[-1],
            ladder[0],
        )
    return ladder


def export(warehouse: Warehouse) -> Export:
    words = warehouse.records("from french_words order by blocked, not recognisable, familiarity desc, word")
    targets = warehouse.records("from ladder_targets order by target")
    fair = set(warehouse.rows("from ladder_starts select target, word where fair"))
    days = warehouse.column(
        "from ladder_schedule select if(withdrawn is null, concat_ws(' ', target, word, par), '') order by day"
    )
    ladder = {
        "spellings": " ".join("/".join(word["spellings"]) for word in words),
        "recognisable": sum(word["recognisable"] for word in words),
        "showable": sum(not word["blocked"] for word in words),
        "targets": {
            row["target"]: {
                "emoji": row["emoji"],
                "gateways": row["gateways"],
                "starts": "".join("01"[(row["target"], word["word"]) in fair] for word in words),
            }
            for row in targets
        },
        "days": days,
    }
    summary = [f"{len(words):,} French words"] + [
        f"{row['target'].upper()}: {row['reachable']:,} reachable ({row['connectivity']:.1%} connected), "
        f"greatest distance {row['max_distance']}, {sum(t == row['target'] for t, _ in fair):,} fair starts"
        for row in targets
    ]
    return Export(files={"ladder": ladder}, facts={"example": _example(warehouse)}, summary=summary)


GAME = Game(
    name="cacaple",
    language="fr",
    settings=CacapleSettings,
    tables=(
        "french_words",
        "ladder_edges",
        "ladder_distances",
        "ladder_targets",
        "ladder_starts",
        "ladder_schedule",
    ),
    schedule=ScheduleFormat(
        tracks={ONLY_TRACK: ("target", "word")},
        plan=plan,
        pin=pin,
        unplayable="from ladder_schedule select day, '', withdrawn where withdrawn is not null",
    ),
    export=export,
)
