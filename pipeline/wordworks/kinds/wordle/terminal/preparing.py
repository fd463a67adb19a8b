"""Builds only the tables that the terminal game reads: no solver, and nothing of any other game."""

from dataclasses import asdict
from pathlib import Path

from wordworks.kinds.opening import Opener
from wordworks.kinds.wordle.settings import WordleSettings
from wordworks.kinds.wordle.shipping import puzzles_kept_secret
from wordworks.kinds.wordle.terminal.words import (
    Vocabulary,
    Words,
    cache_file,
    fingerprint,
    keep_words,
)
from wordworks.languages.language import alphabet_of
from wordworks.schedule.calendar import read_calendar
from wordworks.schedule.days import Days
from wordworks.site.own_texts import overridden
from wordworks.site.texts import load_texts
from wordworks.support.errors import UserError
from wordworks.warehouse import Scope
from wordworks.warehouse.checks import run_checks


def prepare_words(opener: Opener, folder: Path, game_id: str | None) -> Words:
    with opener.game(folder, "wordle", game_id) as scope:
        progress, language = scope.warehouse.progress, scope.given("language")
        # Taken first, so that a list edited meanwhile is noticed at the next start.
        files = [*language.files, *scope.given("settings.files")]
        inputs = fingerprint(folder, files)
        progress.note("Preparing the words. Later games will start at once.")
        with progress.step("Dictionary"):
            run_checks(scope.parent or scope, language.section)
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
        alphabet = asdict(alphabet_of(scope)) | {"letters": list(alphabet_of(scope).letters)}
        texts = overridden(load_texts(language.texts, "wordle"), scope.given("own_texts"))
        words = Words(
            scope.given("game"),
            by_length,
            schedule,
            alphabet,
            texts["script"] | texts["terminal"],
            scope.given("settings.daily") == "one",
            puzzles_kept_secret(scope),
        )
        for remark in scope.warehouse.memory.remarks:
            progress.warn(remark)
    try:
        keep_words(cache_file(folder, game_id), words, inputs, files)
    except OSError as error:
        progress.warn(
            f"the words could not be kept in {cache_file(folder, game_id).parent}: {error.strerror}."
        )
    return words


def _schedule(scope: Scope) -> Days | str:
    try:
        return read_calendar(scope).days
    except UserError as error:
        return str(error)


def _vocabulary(scope: Scope, length: int, *, dated: bool) -> Vocabulary:
    guesses = "from wordle_guesses select word where n_letters = ? order by word"
    answers = """from stage.answer_texts as answer left join lexicon using (word)
        select word, answer.spelling where length(word) = ? order by zipf desc, word"""
    themes = """from wordle_themes join lexicon using (word, n_letters)
        select theme, list(word order by zipf desc, word) where n_letters = ? group by 1 order by 1"""
    definitions = """from stage.answer_texts select word, array_to_string(
            [message] || [if(sense[1] = '', '', '(' || sense[1] || ') ') || sense[2] for sense in coalesce(senses, [])],
            chr(10)
        ) where length(word) = ? order by word"""
    days = "from wordle_schedule select if(withdrawn is null, word, '') where n_letters = ? or ? order by day"
    ordinary = """from lexicon select word where n_letters = ? and recognisable and ?
        order by exclusion nulls first, zipf desc, word limit 500"""
    spellings = dict(scope.rows(answers, length))
    return Vocabulary(
        guesses=" ".join(scope.column(guesses, length)),
        answers=list(spellings),
        spellings={word: spelling for word, spelling in spellings.items() if spelling != word},
        themes=dict(scope.rows(themes, length)),
        definitions=dict(scope.rows(definitions, length)),
        days=scope.column(days, length, scope.given("settings.daily") == "one") if dated else [],
        daily_limit=scope.settings(WordleSettings).daily_limit(length),
        ordinary=scope.column(ordinary, length, bool(puzzles_kept_secret(scope))),
    )
