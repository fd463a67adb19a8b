"""Biggest Word: its settings, its planner and its export."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from wordworks.kinds.biggest import charts
from wordworks.kinds.biggest.analysis import ANALYSIS
from wordworks.kinds.biggest.catalogue import ROUNDS_FILE, rounds, rounds_name
from wordworks.kinds.biggest.shapes import CatalogueFile, Facts, MeaningsFile, RoundRow
from wordworks.kinds.biggest.suggest import first_catalogue, tried_ideas
from wordworks.kinds.kind import Export, GameSettings, Kind, Need
from wordworks.languages.alphabet import Alphabet
from wordworks.languages.shipping import grouped_word_files, word_files
from wordworks.reading.fields import Label
from wordworks.reading.layers import Layers
from wordworks.reading.word_list import MAX_LETTERS
from wordworks.schedule.model import ONLY_TRACK, AnyGame, Schedule, ScheduleFormat, Vacancies
from wordworks.schedule.ramp import WEEKDAY_RANKS
from wordworks.site.files import compact_json
from wordworks.site.texts import load_texts
from wordworks.sources.catalogue import Source
from wordworks.support.errors import UserError

ROUNDS_A_DAY = 5
DAYS_BEFORE_A_ROUND_RETURNS = 90
RAMP_BANDS = 35
CLASSIC_IDS = range(1, 12)


class BiggestSettings(GameSettings):
    byline: Label | None = None

    def word_lengths(self, layers: Layers, alphabet: Alphabet) -> Sequence[int]:
        return range(2, MAX_LETTERS + 1)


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
            file=scope.own_file(rounds_name(scope)),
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

    def pool(day: date, tier: int) -> list[Choice]:
        if scope.settings.order != "weekly-ramp" or len(choices) < RAMP_BANDS:
            return [choice for choice in choices if choice.tier == tier]
        # Monday's five span the easier half of the rounds, and Saturday's the harder.
        band = 3 * WEEKDAY_RANKS[day.weekday()] + 4 * (tier - 1)
        return choices[len(choices) * band // RAMP_BANDS : len(choices) * (band + 1) // RAMP_BANDS]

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

        return min(pool(day, tier), key=drawbacks)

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
        select if(any_value(withdrawn) is null, list(id order by position), [])
        where day <= ? group by day order by day""",
        scope.published_until,
    )
    classic = [id_ for id_ in CLASSIC_IDS if id_ in tiers and not scope.language.kinds_folder]
    spellings = "from stage.offerable select spelling where spelling <> word and {} order by word"
    catalogue = CatalogueFile(
        rounds=[RoundRow._make([*row, tiers[row[0]]]) for row in rows],
        days=days,
        classic=classic,
        spellings=scope.column(spellings.format("word in (from rounds select unnest(examples))")),
    )
    meanings = MeaningsFile(
        meanings=dict(scope.rows("from stage.round_meanings order by word")),
        spellings=scope.column(spellings.format("true")),
    )
    by_round = grouped_word_files(scope, scope.settings.audience, "valid_words")
    return Export(
        files={"rounds": compact_json(catalogue), "meanings": compact_json(meanings)}
        | word_files(scope.words, scope.settings.audience),
        folders={"round": by_round},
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
    loaders=(rounds, tried_ideas),
    need=Need(
        ROUNDS_FILE,
        "a catalogue of rounds",
        "Save what `wordworks rounds suggest --count 200` prints as {path}.",
        first_catalogue,
    ),
    starter=lambda language, _: {"title": load_texts(language.texts, "biggest")["name"]},
    candidates="from stage.round_candidates",
    sources=lambda _: (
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
