"""A Wordle's raw tables: the game's own words, and what the solver makes of its answers."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from wordworks.kinds.wordle.settings import WordleScope
from wordworks.reading.own_words import read_own_words
from wordworks.support.errors import UserError
from wordworks.support.memo import memo
from wordworks.warehouse import loader

MAX_ANSWERS = 10_000
"""For one length. The solver's table grows with the square of it."""


@loader("position integer, word text, spelling text, definition text, message text, day date")
def own_words(scope: WordleScope) -> Iterator[tuple[Any, ...]]:
    settings = scope.settings
    if not settings.words:
        return
    path = scope.named_file(settings.words)
    own = read_own_words(path, scope.alphabet.for_readers, settings.lengths, settings.words)
    if settings.daily != "one" and any(each.day for each in own.words):
        raise UserError(
            "its words have days, which needs one word a day.", file=path, remedy='Set daily = "one".'
        )
    scope.warn(*own.remarks)
    blocked = set(scope.column("from stage.blocked"))
    allow = f"{scope.warehouse.layers.site / scope.language.folder / 'allow.txt'}"
    for position, each in enumerate(own.words):
        if each.word in blocked:
            scope.warn(
                f"{path}, {own.place} {each.row}: {each.spelling} is left out, as it is on a list of offensive "
                f"words. To play it, put it on a line of {allow}."
            )
        else:
            yield position, *each[1:]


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


LOADERS = (own_words, wordle_solutions)
