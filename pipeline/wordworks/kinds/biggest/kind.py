"""Biggest Word: its settings, its planner and its export."""

from collections import defaultdict
from datetime import date
from typing import NamedTuple

from wordworks.kinds.biggest import charts
from wordworks.kinds.biggest.analysis import ANALYSIS
from wordworks.kinds.biggest.catalogue import ROUNDS_FILE, rounds
from wordworks.kinds.biggest.shapes import CatalogueFile, Facts, RoundRow
from wordworks.kinds.kind import Export, GameSettings, Kind
from wordworks.languages.shipping import word_files
from wordworks.reading.fields import Label
from wordworks.schedule.model import ONLY_TRACK, AnyGame, Schedule, ScheduleFormat, Vacancies
from wordworks.site.files import compact_json
from wordworks.sources.catalogue import Source
from wordworks.support.errors import UserError

ROUNDS_A_DAY = 5
DAYS_BEFORE_A_ROUND_RETURNS = 90
CLASSIC_IDS = range(1, 12)


class BiggestSettings(GameSettings):
    byline: Label = "a word game by Alex Wein"


class Choice(NamedTuple):
    id: str
    kind: str
    tier: int


def _choices(scope: AnyGame) -> list[Choice]:
    """Easiest first, in as many tiers of equal size as a day has rounds."""
    rows = scope.rows(
        """from rounds join round_stats using (id)
        select id::text, kind, ntile(?) over (order by difficulty, id) order by difficulty, rounds.id""",
        ROUNDS_A_DAY,
    )
    if len(rows) < ROUNDS_A_DAY:
        raise UserError(
            f"Biggest Word needs {ROUNDS_A_DAY} rounds that have answers, and has {len(rows)}.",
            file=scope.own_file(ROUNDS_FILE),
            remedy="Add rounds or words, or leave the game out.",
        )
    return [Choice(*row) for row in rows]


def plan(scope: AnyGame, vacancies: Vacancies) -> Schedule:
    """One round from each tier. It prefers one not seen lately, then a type new to the day, then the least used."""
    choices = _choices(scope)
    days_by_id: defaultdict[str, list[date]] = defaultdict(list)
    for slot, ids in vacancies.kept.items():
        for id_ in ids:
            days_by_id[id_].append(slot.day)

    def pick(day: date, tier: int, picked: list[Choice]) -> Choice:
        def drawbacks(choice: Choice) -> tuple[int, bool, int, float]:
            days = days_by_id[choice.id]
            rest = min((abs((day - other).days) for other in days), default=DAYS_BEFORE_A_ROUND_RETURNS + 1)
            same_kind = any(other.kind == choice.kind for other in picked)
            return (
                max(0, DAYS_BEFORE_A_ROUND_RETURNS + 1 - rest),
                same_kind,
                len(days),
                vacancies.random.random(),
            )

        return min((choice for choice in choices if choice.tier == tier), key=drawbacks)

    schedule: Schedule = {}
    # In the order of the calendar: filling a gap between planned days leaves few rested rounds.
    for slot in sorted(vacancies.slots):
        picked: list[Choice] = []
        for tier in range(1, ROUNDS_A_DAY + 1):
            picked.append(pick(slot.day, tier, picked))
            days_by_id[picked[-1].id].append(slot.day)
        schedule[slot] = tuple(choice.id for choice in picked)
    return schedule


def export(scope: AnyGame) -> Export:
    tiers = {int(choice.id): choice.tier for choice in _choices(scope)}
    rows = scope.rows(
        """from rounds select id, prompt, patterns, needs, array_to_string(highlight, ''),
        array_to_string(unselectable_keys, ''), examples, kind order by id"""
    )
    days = scope.column(
        """from rounds_schedule
        select if(any_value(withdrawn) is null, list(id order by position), []) group by day order by day"""
    )
    classic = [id_ for id_ in CLASSIC_IDS if id_ in tiers]
    catalogue = CatalogueFile(
        rounds=[RoundRow._make([*row, tiers[row[0]]]) for row in rows], days=days, classic=classic
    )
    meanings = scope.rows("from stage.round_meanings order by word")
    return Export(
        files={"rounds": compact_json(catalogue), "meanings": compact_json(dict(meanings))}
        | word_files(scope.words, scope.settings.audience),
        facts=Facts(classic=len(classic)),
        summary=[f"{len(rows):,} rounds, {scope.value('from valid_words select count(*)'):,} valid words"],
    )


def describe(scope: AnyGame, day: date) -> list[str]:
    return scope.column(
        """from rounds_schedule join rounds using (id) join round_stats using (id)
        select format('{}: {} ({:,} everyday words, up to {})', id, prompt, n_everyday, upper(longest_everyday))
        where day = ? and longest_everyday is not null order by position""",
        day,
    )


COLUMNS = tuple(f"round{position}" for position in range(1, ROUNDS_A_DAY + 1))

KIND = Kind(
    name="biggest",
    settings=BiggestSettings,
    schedule=lambda _: ScheduleFormat({ONLY_TRACK: COLUMNS}, plan),
    export=export,
    describe=describe,
    high_scores_win=True,
    loaders=(rounds,),
    needs={"rounds": "a catalogue of rounds written for its words"},
    sources=(
        Source(
            "leven",
            "MIT",
            "Sindre Sorhus",
            "Spelling suggestions",
            "https://github.com/sindresorhus/leven",
            "license",
        ),
    ),
    charts=(charts.difficulty, charts.kinds),
    analysis=ANALYSIS,
)
