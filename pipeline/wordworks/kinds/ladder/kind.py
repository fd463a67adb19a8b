"""A ladder's planner and export."""

from collections import Counter
from collections.abc import Iterator
from datetime import date
from itertools import chain
from random import Random
from typing import Any, NamedTuple

from wordworks.kinds.kind import Export, Kind, OpenLanguage
from wordworks.kinds.ladder import charts
from wordworks.kinds.ladder.analysis import ANALYSIS
from wordworks.kinds.ladder.limits import DISTANCES, LENGTHS, USUAL_LENGTH
from wordworks.kinds.ladder.settings import LadderScope, LadderSettings
from wordworks.kinds.ladder.shapes import Facts, LadderFile
from wordworks.kinds.ladder.targets import rank_targets
from wordworks.languages.language import Language
from wordworks.schedule.model import ONLY_TRACK, Puzzle, Schedule, ScheduleFormat, Slot, Vacancies
from wordworks.site.files import compact_json
from wordworks.site.texts import load_texts
from wordworks.support.errors import UserError

COMFORTABLE_PAR = 6
DAYS_BEFORE_A_START_RETURNS = 60
DAYS_BEFORE_A_PUZZLE_RETURNS = 365
DAYS_PLANNED_TOGETHER = 365
EXAMPLE_STEPS = 3
STARTER_TARGETS = 3
FEWEST_STARTS = 20


class Start(NamedTuple):
    word: str
    distance: int
    familiarity: float


def plan(scope: LadderScope, vacancies: Vacancies) -> Schedule:
    """Plans a year at a time: the best starts that are left, in random order."""
    settings = scope.settings
    schedule = dict(vacancies.kept)

    def target_of(slot: Slot) -> str:
        # A row that overrode the rotation keeps its target.
        former = vacancies.replaced.get(slot, ("",))[0]
        return former if former in settings.targets else settings.rotation[slot.day.weekday()]

    for at in range(0, len(vacancies.slots), DAYS_PLANNED_TOGETHER):
        year = vacancies.slots[at : at + DAYS_PLANNED_TOGETHER]
        for target in settings.targets:
            if slots := [slot for slot in year if target_of(slot) == target]:
                _fill(schedule, slots, target, _fair_starts(scope, target), vacancies.random)
    return {slot: schedule[slot] for slot in vacancies.slots}


def _fair_starts(scope: LadderScope, target: str) -> list[Start]:
    query = "from ladder_starts select word, distance, familiarity where fair and target = ? order by word"
    if starts := [Start(*row) for row in scope.rows(query, target)]:
        return starts
    [(reachable, farthest)] = scope.rows(
        "from ladder_targets select reachable, max_distance where target = ?", target
    )
    shown, add = scope.alphabet.shown(target), f"{scope.language.folder}/add.txt"
    if not reachable:
        raise UserError(f"{shown} is not a word.", remedy=f"Choose another target, or put it in {add}.")
    raise UserError(
        f"no start word has a fair path to {shown}. Words that reach it: {reachable - 1:,}, "
        f"from at most {farthest} steps away.",
        remedy=f"Choose another target, or add linking words to {add}."
        + (" Or change the game's min_distance and max_distance." if farthest > 1 else ""),
    )


def _fill(schedule: Schedule, slots: list[Slot], target: str, starts: list[Start], random: Random) -> None:
    uses = Counter(word for its_target, word in schedule.values() if its_target == target)
    earlier: dict[str, list[tuple[date, str]]] = {}
    for slot, (its_target, word) in schedule.items():
        earlier.setdefault(word, []).append((slot.day, its_target))

    def merit(start: Start) -> tuple[int, float]:
        # A step above a comfortable par weighs as much as being ten times rarer.
        return uses[start.word], max(0, start.distance - COMFORTABLE_PAR) - start.familiarity

    def is_fresh(word: str, day: date) -> bool:
        return all(
            abs((day - other).days)
            > (DAYS_BEFORE_A_PUZZLE_RETURNS if its_target == target else DAYS_BEFORE_A_START_RETURNS)
            for other, its_target in earlier.get(word, [])
        )

    chosen: list[str] = []
    for position, slot in enumerate(slots):
        if not chosen:
            chosen = [start.word for start in sorted(starts, key=merit)[: len(slots) - position]]
            random.shuffle(chosen)
        options = chain(chosen, (start.word for start in starts))
        word = next((word for word in options if is_fresh(word, slot.day)), chosen[0])
        chosen = [other for other in chosen if other != word]
        earlier.setdefault(word, []).append((slot.day, target))
        uses[word] += 1
        schedule[slot] = (target, word)


def pin(scope: LadderScope, day: date, values: list[str]) -> tuple[str, Puzzle]:
    """A start word alone takes the rotation's target."""
    target = scope.settings.rotation[day.weekday()]
    return ONLY_TRACK, (target, *values) if len(values) == 1 else tuple(values)


def _example(scope: LadderScope) -> list[str]:
    """For the help: a short ladder to Monday's target, through the most familiar words."""
    ladder = [scope.settings.rotation[0]]
    for _ in range(EXAMPLE_STEPS):
        ladder[:0] = scope.column(
            """from stage.ladder_descents join ladder_words using (word) select word
            where target = ? and nearer = ? and offerable
            order by recognisable desc, familiarity desc, word limit 1""",
            ladder[-1],
            ladder[0],
        )
    return ladder


def _entry(word: str, spellings: list[str]) -> str:
    return word if spellings == [word] else "/".join([word, *spellings])


def export(scope: LadderScope) -> Export:
    words = scope.records(
        "from ladder_words order by not offerable, not recognisable, familiarity desc, word"
    )
    targets = scope.records("from ladder_targets order by target")
    fair = set(scope.rows("from ladder_starts select target, word where fair"))
    days = scope.column(
        """from ladder_schedule select if(withdrawn is null, concat_ws(' ', target, word, par), '')
        where day <= ? order by day""",
        scope.published_until,
    )
    ladder: LadderFile = {
        "words": " ".join(_entry(word["word"], word["spellings"]) for word in words),
        "recognisable": sum(word["recognisable"] and word["offerable"] for word in words),
        "offerable": sum(word["offerable"] for word in words),
        "targets": {
            row["target"]: {
                "emoji": row["emoji"],
                "gateways": row["gateways"],
                "starts": "".join("1" if (row["target"], word["word"]) in fair else "0" for word in words),
            }
            for row in targets
        },
        "days": days,
    }
    summary = [f"{len(words):,} words"] + [
        f"{scope.alphabet.shown(row['target'])}: {row['reachable']:,} reachable "
        f"({row['connectivity']:.1%} connected), "
        f"greatest distance {row['max_distance']}, {sum(t == row['target'] for t, _ in fair):,} fair starts"
        for row in targets
    ]
    notes = dict(scope.rows("from stage.ladder_notes order by word"))
    return Export(
        files={"ladder": compact_json(ladder), "ladder-notes": compact_json(notes)},
        facts=Facts(example=_example(scope), length=scope.settings.length),
        summary=summary,
    )


def describe(scope: LadderScope, day: date) -> Iterator[str]:
    for target, start, par in scope.rows(
        "from ladder_schedule select target, word, par where day = ? and withdrawn is null", day
    ):
        path = [(start, start)]
        for _ in range(par):
            path += scope.rows(
                """from stage.ladder_descents as step
                join stage.ladder_routes as route on (route.target, route.word) = (step.target, nearer)
                join ladder_words as next on next.word = nearer
                select nearer, spellings[1] where step.target = ? and step.word = ?
                order by fair desc, familiarity desc, nearer limit 1""",
                *(target, path[-1][0]),
            )
        yield f"{par} steps: {' → '.join(spelling for _, spelling in path)}"


def starter(language: Language, open_language: OpenLanguage) -> dict[str, Any]:
    """The targets are those with the most fair starts."""
    read = [length for length in language.file.lengths or [] if length in LENGTHS]
    for length in dict.fromkeys([*read[:1], USUAL_LENGTH, LENGTHS[0]]):
        with (
            open_language([length]) as scope,
            scope.warehouse.progress.step(f"Choose targets in {language.name}"),
        ):
            best = rank_targets(scope, length, DISTANCES)[:STARTER_TARGETS]
        if best and best[-1].fair_starts >= FEWEST_STARTS:
            title = load_texts(language.texts, "ladder")["name"]
            return {"title": title, "targets": {each.spelling.lower(): "🎉" for each in best}}
    raise UserError(
        f"too few words of {language.name} connect to make a ladder.",
        remedy=f"`wordworks ladder suggest --language {language.code} --length N` shows what each length has.",
    )


KIND = Kind(
    name="ladder",
    settings=LadderSettings,
    schedule=lambda _: ScheduleFormat({ONLY_TRACK: ("target", "word")}, plan, pin),
    export=export,
    describe=describe,
    starter=starter,
    charts=(charts.distances, charts.connectivity, charts.bottlenecks),
    analysis=ANALYSIS,
)
