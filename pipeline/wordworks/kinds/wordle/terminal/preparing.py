"""Builds only the tables that the terminal game reads: no solver, and nothing of any other game."""

from dataclasses import replace
from pathlib import Path

from wordworks.kinds.opening import Opener
from wordworks.kinds.reading import require_read_words
from wordworks.kinds.wordle.settings import WordleScope
from wordworks.kinds.wordle.shipping import puzzles_kept_secret
from wordworks.kinds.wordle.terminal.wording import Voice
from wordworks.kinds.wordle.terminal.words import (
    Card,
    Vocabulary,
    Words,
    cache_key,
    fingerprint,
)
from wordworks.schedule.calendar import read_calendar
from wordworks.schedule.days import Days
from wordworks.support.errors import UserError
from wordworks.support.memo import keep
from wordworks.support.messages import Texts
from wordworks.warehouse.checks import run_checks


def prepare_words(opener: Opener, folder: Path, game_id: str | None) -> Words:
    with opener.game(folder, "wordle", game_id) as scope:
        progress, language = scope.warehouse.progress, scope.language
        # Taken first, so that a list edited meanwhile is noticed at the next start.
        files = [*language.files, *scope.settings.files]
        inputs = fingerprint(folder, files)
        progress.note("Preparing the words. Later games will start at once.")
        with progress.step("Dictionary"):
            run_checks(scope.words, language.section, scope.alphabet.written)
            require_read_words(scope)
        with progress.step("Answers and daily words"):
            schedule = _schedule(scope)
            if not (lengths := scope.column("from wordle_answers select distinct n_letters order by 1")):
                raise UserError(
                    "no word of this game's lengths is fit to be an answer.",
                    remedy="Add words to its language.",
                )
            by_length = {
                length: _vocabulary(scope, length, dated=isinstance(schedule, Days)) for length in lengths
            }
        texts = scope.texts
        words = Words(
            scope.id,
            by_length,
            schedule,
            Voice(replace(scope.alphabet), Texts(texts["script"] | texts["terminal"])),
            scope.settings.daily == "one",
            puzzles_kept_secret(scope),
        )
        for remark in scope.warehouse.steps.warnings:
            progress.warn(remark)
    try:
        keep((files, inputs, words), *cache_key(folder, game_id))
    except OSError as error:
        progress.warn(f"the words could not be kept in the cache: {error.strerror}.")
    return words


def _schedule(scope: WordleScope) -> Days | str:
    try:
        return read_calendar(scope).days
    except UserError as error:
        return str(error)


def _vocabulary(scope: WordleScope, length: int, *, dated: bool) -> Vocabulary:
    guesses = "from wordle_guesses select word where n_letters = ? order by word"
    answers = """from stage.answer_texts as answer left join lexicon using (word)
        select word, answer.spelling where length(word) = ? order by zipf desc, word"""
    themes = """from wordle_themes join lexicon using (word, n_letters)
        select theme, list(word order by zipf desc, word) where n_letters = ? group by 1 order by 1"""
    definitions = """from stage.answer_texts select word, array_to_string(
            [if(sense[1] = '', '', '(' || sense[1] || ') ') || sense[2] for sense in senses], chr(10)
        ) where length(word) = ? order by word"""
    days = "from wordle_schedule select if(withdrawn is null, word, '') where n_letters = ? or ? order by day"
    ordinary = """from stage.offerable select word where n_letters = ? and recognisable and ?
        order by exclusion nulls first, zipf desc, word limit 500"""
    spellings, cards = dict(scope.rows(answers, length)), dict[int | str, Card]()
    for row, word, *texts in (
        scope.rows(
            """from raw.list_days join stage.puzzles using (day, track, word)
        select number - 1, word, spelling, clue, trim(message || chr(10) || definition, chr(10))
        where length(word) = ? order by day desc""",
            length,
        )
        if dated
        else ()
    ):
        cards[row] = cards[word] = Card(*texts)
    return Vocabulary(
        guesses=" ".join(scope.column(guesses, length)),
        answers=list(spellings),
        spellings={word: spelling for word, spelling in spellings.items() if spelling != word},
        themes=dict(scope.rows(themes, length)),
        definitions=dict(scope.rows(definitions, length)),
        days=scope.column(days, length, scope.settings.daily == "one") if dated else [],
        daily_limit=scope.settings.daily_limit(length),
        ordinary=scope.column(
            ordinary, length, bool(puzzles_kept_secret(scope)) and not scope.settings.words
        ),
        cards=cards,
    )
