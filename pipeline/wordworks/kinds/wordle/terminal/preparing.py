"""Builds only the tables that the terminal game reads: no solver, and nothing of any other game."""

from dataclasses import asdict
from pathlib import Path

from wordworks.kinds.opening import Opener
from wordworks.kinds.wordle.terminal.words import (
    Schedule,
    Vocabulary,
    Words,
    cache_file,
    fingerprint,
    keep_words,
)
from wordworks.languages.language import alphabet_of
from wordworks.site.texts import load_texts
from wordworks.support.errors import UserError
from wordworks.warehouse import Scope
from wordworks.warehouse.checks import run_checks


def prepare_words(opener: Opener, folder: Path, game_id: str | None) -> Words:
    with opener.game(folder, "wordle", game_id) as scope:
        progress, language = scope.warehouse.progress, scope.given("language")
        # Taken first, so that a list edited meanwhile is noticed at the next start.
        inputs = fingerprint(folder, language.files)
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
                length: _vocabulary(scope, length, dated=isinstance(schedule, Schedule)) for length in lengths
            }
        alphabet = asdict(alphabet_of(scope)) | {"letters": list(alphabet_of(scope).letters)}
        texts = load_texts(language.texts, "wordle")
        words = Words(scope.given("game"), by_length, schedule, alphabet, texts["script"] | texts["terminal"])
        for remark in scope.warehouse.memory.remarks:
            progress.warn(remark)
    try:
        keep_words(cache_file(folder, game_id), words, inputs, language.files)
    except OSError as error:
        progress.warn(
            f"the words could not be kept in {cache_file(folder, game_id).parent}: {error.strerror}."
        )
    return words


def _schedule(scope: Scope) -> Schedule | str:
    try:
        [(first, length)] = scope.rows("from raw.schedule select min(day), count(distinct day)")
    except UserError as error:
        return str(error)
    return Schedule(first, length)


def _vocabulary(scope: Scope, length: int, *, dated: bool) -> Vocabulary:
    guesses = "from wordle_guesses select word where n_letters = ? order by word"
    answers = """from wordle_answers join lexicon using (word, n_letters)
        select word, spelling where n_letters = ? order by zipf desc, word"""
    themes = """from wordle_themes join lexicon using (word, n_letters)
        select theme, list(word order by zipf desc, word) where n_letters = ? group by 1 order by 1"""
    definitions = """from definitions join wordle_answers using (word)
        select word, string_agg('(' || part_of_speech || ') ' || definition, chr(10) order by rank)
        where n_letters = ? group by 1 order by 1"""
    days = "from wordle_schedule select if(withdrawn is null, word, '') where n_letters = ? order by day"
    spellings = dict(scope.rows(answers, length))
    return Vocabulary(
        guesses=" ".join(scope.column(guesses, length)),
        answers=list(spellings),
        spellings={word: spelling for word, spelling in spellings.items() if spelling != word},
        themes=dict(scope.rows(themes, length)),
        definitions=dict(scope.rows(definitions, length)),
        days=scope.column(days, length) if dated else [],
    )
