"""A Wordle's files for the browser. site_template/kinds/wordle/words.ts reads them."""

import json
from math import isqrt
from typing import Any

from wordworks.kinds.kind import Export
from wordworks.kinds.wordle.rules import USUAL_LENGTH
from wordworks.kinds.wordle.settings import WordleSettings
from wordworks.languages.shipping import (
    definition_files,
    digits,
    front_coded,
    spelling_files,
    split_word_files,
    word_files,
)
from wordworks.languages.summary import warn_of_unread
from wordworks.schedule.file import MAX_DAYS
from wordworks.schedule.model import ONLY_TRACK
from wordworks.site.files import compact_json
from wordworks.support.plurals import counted, numbers
from wordworks.warehouse import Scope

OWN_ANSWERS_KEPT_SECRET = 60


def puzzles_kept_secret(scope: Scope) -> int:
    """How many of the coming words practice and the coach must not show. A short list would give them away."""
    if scope.settings(WordleSettings).words:
        return MAX_DAYS
    return OWN_ANSWERS_KEPT_SECRET if scope.given("language.settings.answers") else 0


def export(scope: Scope) -> Export:
    settings, secret = scope.settings(WordleSettings), puzzles_kept_secret(scope)
    counts = dict(scope.rows("from wordle_answers select n_letters, count(*) group by 1 order by 1"))
    lengths = list(counts) if settings.words else settings.lengths
    files = word_files(scope, [length for length in lengths if length != USUAL_LENGTH])
    # Other lengths stay whole, so that games can share their files.
    files |= split_word_files(scope, USUAL_LENGTH) if USUAL_LENGTH in lengths else {}
    usual = USUAL_LENGTH if USUAL_LENGTH in counts else min(counts)
    files |= _own_definitions(scope, usual) if settings.words else definition_files(scope, lengths)
    own_spellings = scope.rows(
        "from raw.own_words select word, arg_min(spelling, position) group by 1 order by 1"
    )
    files |= spelling_files(scope, lengths, own_spellings)
    for length in counts:
        files |= _length_files(scope, length)
    themes = scope.rows(
        "from wordle_themes select theme, list_sort(list(distinct n_letters)) group by 1 order by 1"
    )
    if not secret:
        warn_of_unread(scope, counts)
    facts: dict[str, Any] = {
        "lengths": list(counts),
        "length": usual,
        "limits": {length: settings.daily_limit(length) for length in counts},
        "themes": dict(themes),
        "curated": bool(scope.given("language.definition.lengths")) and not secret,
    }
    if secret:
        facts["secret"] = secret
    if settings.daily == "one":
        facts["dayLengths"] = digits(scope.column("from wordle_schedule select n_letters order by day"))
    guesses = scope.value("from wordle_guesses select count(*)")
    answers = f"{counted(sum(counts.values()), 'answer')} of {numbers(list(counts))} letters"
    return Export(
        files=files,
        facts=facts,
        tracks=[ONLY_TRACK] if settings.daily == "one" else [str(length) for length in counts],
        summary=[f"{guesses:,} guesses, {answers}" + f", themes: {len(themes)}" * bool(themes)],
    )


def _length_files(scope: Scope, length: int) -> dict[str, str]:
    settings = scope.settings(WordleSettings)
    answers = scope.column("from wordle_answers select word where n_letters = ? order by word", length)
    extra = "from wordle_guesses select word where n_letters = ? and not in_dictionary order by word"
    days = scope.column(
        "from wordle_schedule select word where n_letters = ? or ? order by day",
        length,
        settings.daily == "one",
    )
    # An index into the answers is smaller than the word, and spoils nothing at a glance.
    places, base = {word: place for place, word in enumerate(answers)}, isqrt(len(answers)) + 1
    themes = (
        "from wordle_themes select theme, list(word order by word) where n_letters = ? group by 1 order by 1"
    )
    file = {
        "extra": front_coded(scope.column(extra, length)),
        "days": digits(part for word in days for part in divmod(places.get(word, len(answers)), base)),
        "base": base,
        "opener": scope.value("from wordle_openers select word where n_letters = ? and rank = 1", length),
    }
    if settings.words:
        file["answers"] = front_coded(answers)
    return {
        f"wordle-{length}": compact_json(file),
        f"themes-{length}": compact_json(
            {theme: front_coded(words) for theme, words in scope.rows(themes, length)}
        ),
    }


def _own_definitions(scope: Scope, usual: int) -> dict[str, str]:
    """Like the language's files, but with messages. The first practice games need those of the usual length."""
    files = {
        name: json.loads(text) | {"messages": {}} for name, text in definition_files(scope, [usual]).items()
    }
    for word, senses, message in scope.rows(
        "from stage.answer_texts select word, senses, message order by word"
    ):
        file = files.setdefault(f"definitions-{len(word)}", {"senses": {}, "messages": {}})
        for part, value in (("senses", senses), ("messages", message)):
            file[part] |= {word: value} if value else {}
    return {name: compact_json(file) for name, file in files.items()}
