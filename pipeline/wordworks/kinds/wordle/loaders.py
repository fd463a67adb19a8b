"""A Wordle's raw tables: the game's own words, and what the solver makes of its answers."""

from collections.abc import Iterator
from typing import Any

from wordworks.kinds.wordle.settings import WordleSettings
from wordworks.languages.language import alphabet_of
from wordworks.reading.own_words import read_own_words
from wordworks.support.errors import UserError
from wordworks.warehouse import Scope, loader

MAX_ANSWERS = 10_000
"""For one length. The solver's table grows with the square of it."""


@loader("position integer, word text, spelling text, definition text, message text, day date")
def own_words(scope: Scope) -> Iterator[tuple[Any, ...]]:
    settings = scope.settings(WordleSettings)
    if not settings.words:
        return
    path = scope.named_file(settings.words)
    own = read_own_words(path, alphabet_of(scope).for_readers, settings.lengths, settings.words)
    if settings.daily != "one" and any(each.day for each in own.words):
        raise UserError(
            "its words have days, which needs one word a day.", file=path, remedy='Set daily = "one".'
        )
    for remark in own.remarks:
        scope.remark(remark)
    blocked = set(scope.column("from stage.refused_words"))
    allow = f"{scope.warehouse.layers.site / scope.given('language.folder') / 'allow.txt'}"
    for position, each in enumerate(own.words):
        if each.word in blocked:
            scope.remark(
                f"{path}, {own.place} {each.row}: {each.spelling} is left out, as it is on a list of offensive "
                f"words. To play it, put it on a line of {allow}."
            )
        else:
            yield position, *each[1:]


@loader(
    "word text, opener_rank integer, n_groups integer, expected_left double, guesses integer, "
    "left_after_opener integer, mean_guesses double"
)
def wordle_solutions(scope: Scope) -> Iterator[list[Any]]:
    for length, answers in scope.rows(
        "from wordle_answers select n_letters, list(word order by word) group by 1 order by 1"
    ):
        if len(answers) > MAX_ANSWERS:
            raise UserError(
                f"there are {len(answers):,} Wordle answers of {length} letters; the limit is {MAX_ANSWERS:,}.",
                remedy=f"Under [{scope.given('language.section')}], set answers to a shorter list.",
            )
        yield from scope.computed_from(answers, f"solutions-{length}", _solve)


def _solve(answers: list[str]) -> list[Any]:
    from wordworks.kinds.wordle.solver import solve  # numpy is slow to import

    return solve(answers)


LOADERS = (own_words, wordle_solutions)
