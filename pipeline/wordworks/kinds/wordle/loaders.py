"""A Wordle's raw tables: the game's own words, and what the solver makes of its answers."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from wordworks.kinds.wordle.settings import WordleScope
from wordworks.reading.own_words import Entry, read_own_words, unused_remark
from wordworks.schedule.state import read_state
from wordworks.support.errors import UserError
from wordworks.support.memo import memo
from wordworks.warehouse import loader

MAX_ANSWERS = 10_000
"""For one length. The solver's table grows with the square of it."""


def list_entries(scope: WordleScope) -> list[Entry]:
    """The game's own words that can be played, in the list's order."""
    return scope.cached("list", partial(_read_list, scope)) if scope.settings.words else []


def _read_list(scope: WordleScope) -> list[Entry]:
    settings = scope.settings
    path = scope.named_file(settings.words or "")
    own = read_own_words(path, scope.alphabet.for_readers, settings.lengths, settings.words)
    if settings.daily != "one" and any(each.day for each in own.entries):
        raise UserError(
            "its words have days, which needs one word a day.", file=path, remedy='Set daily = "one".'
        )
    scope.warn(*own.remarks, *unused_remark(path, own.left_out))
    blocked = set(scope.column("from stage.blocked"))
    allow = f"{scope.warehouse.layers.site / scope.language.folder / 'allow.txt'}"
    for each in (each for each in own.entries if each.word in blocked):
        scope.warn(
            f"{path}, {own.file.place} {each.row}: {each.spelling} is left out, as it is on a list of offensive "
            f"words. To play it, put it on a line of {allow}."
        )
    if not (entries := [each for each in own.entries if each.word not in blocked]):
        raise UserError("all of its words are blocked.", file=path)
    return entries


@loader("position integer, word text")
def own_words(scope: WordleScope) -> Iterator[tuple[int, str]]:
    return enumerate(entry.word for entry in list_entries(scope))


@loader(
    "day date, track text, word text, spelling text, clue text, "
    "definition text, message text, set_name text, respelt text"
)
def list_days(scope: WordleScope) -> Iterator[tuple[Any, ...]]:
    for slot, each in sorted(read_state(scope).record.items()) if scope.settings.words else ():
        if scope.alphabet.is_played(word := each.puzzle[0]):
            spelling = each.spelling or scope.alphabet.written(word)
            yield *slot, word, spelling, each.clue, each.definition, each.message, each.set, each.respelt


@loader(
    "word text, opener_rank integer, n_groups integer, expected_left double, guesses integer, "
    "left_after_opener integer, mean_guesses double"
)
def wordle_solutions(scope: WordleScope) -> Iterator[list[Any]]:
    for length, answers in scope.rows(
        "from wordle_answers select n_letters, list(word order by word) group by 1 order by 1"
    ):
        if len(answers) > MAX_ANSWERS:
            raise UserError(
                f"there are {len(answers):,} Wordle answers of {length} letters; the limit is {MAX_ANSWERS:,}.",
                remedy=f"Under [{scope.language.section}], set answers to a shorter list.",
            )
        yield from memo(partial(_solve, answers), "solutions", " ".join(answers))


def _solve(answers: list[str]) -> list[Any]:
    from wordworks.kinds.wordle.solver import solve  # numpy is slow to import

    return solve(answers)


LOADERS = (own_words, list_days, wordle_solutions)
