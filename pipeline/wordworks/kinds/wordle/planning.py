"""Chooses a Wordle's daily words."""

from datetime import date

from wordworks.kinds.wordle.loaders import list_entries
from wordworks.kinds.wordle.settings import WordleScope, WordleSettings
from wordworks.reading.own_words import Entry
from wordworks.schedule.deal import deal
from wordworks.schedule.model import ONLY_TRACK, Puzzle, Schedule, ScheduleFormat, Vacancies
from wordworks.support.digest import digest
from wordworks.support.errors import UserError
from wordworks.support.plurals import numbers


def schedule_format(settings: WordleSettings) -> ScheduleFormat:
    if settings.daily == "one":
        return ScheduleFormat(
            {ONLY_TRACK: ("word",)}, _plan, entries=_entries, follows_list=bool(settings.words)
        )
    return ScheduleFormat(
        {str(length): (f"word{length}",) for length in settings.lengths}, _plan, _pin, _entries
    )


def _plan(scope: WordleScope, vacancies: Vacancies) -> Schedule:
    schedule: Schedule = {}
    settings = scope.settings
    if not _best_first(scope):
        query = "from lexicon select n_letters where exclusion is null group by 1 order by count(*) desc, 1 limit 1"
        best = scope.column(query) or ["N"]
        raise UserError(
            f"{scope.id} has no puzzles: no word of {numbers(settings.lengths)} letters can be an answer.",
            remedy=f"Set lengths = [{best[0]}] under [games.{scope.id}], a length that the words have, or add words.",
        )
    for track in scope.schedule.tracks:
        pool = [word for word in _best_first(scope) if track in (ONLY_TRACK, str(len(word)))]
        slots = [slot for slot in vacancies.slots if slot.track == track]
        used = [word for slot, (word,) in vacancies.kept.items() if slot.track == track]
        random = None if settings.order == "listed" else vacancies.random
        words = deal(pool, used, len(slots), random) or [""] * len(slots)
        schedule |= {slot: (word,) for slot, word in zip(slots, words, strict=True)}
    return schedule


def _best_first(scope: WordleScope) -> list[str]:
    """Dailies are the commonest answers that mean something by themselves: not THAT, nor GOING."""
    if scope.settings.words:
        return scope.column("from raw.own_words select word group by word order by min(position)")
    # Words with no frequency are in the order of a hash, or a long list would deal only its first letters.
    return scope.column(
        """from wordle_answers join lexicon using (word, n_letters) left join stage.weak_answers using (word)
        select word order by weakness nulls first, zipf desc, if(zipf = 0, md5(word), word)"""
    )


def _entries(scope: WordleScope) -> list[Entry]:
    if scope.settings.order == "listed":
        return list_entries(scope)
    # By a hash, so that a new word leaves the others in their order.
    return sorted(list_entries(scope), key=lambda entry: digest(str(scope.seed), entry.word))


def _pin(scope: WordleScope, _: date, values: list[str]) -> tuple[str, Puzzle]:
    if len(values[0]) not in (lengths := scope.settings.lengths):
        raise UserError(f"this game's answers have {numbers(lengths)} letters.")
    return str(len(values[0])), tuple(values)
