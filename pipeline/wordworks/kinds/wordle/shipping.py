"""A Wordle's files for the browser. site_template/kinds/wordle/words.ts reads them."""

import json
from math import isqrt

from wordworks.kinds.kind import Export
from wordworks.kinds.wordle.rules import USUAL_LENGTH
from wordworks.kinds.wordle.settings import WordleScope
from wordworks.kinds.wordle.shapes import Facts, WordleFile
from wordworks.languages.shipping import (
    definition_files,
    digits,
    front_coded,
    spelling_files,
    split_word_files,
    word_files,
)
from wordworks.schedule.file import MAX_DAYS
from wordworks.schedule.model import ONLY_TRACK
from wordworks.site.files import compact_json
from wordworks.support.plurals import counted, numbers

OWN_ANSWERS_KEPT_SECRET = 60
FEWEST_WORDS_FOR_THE_COACH = 20


def puzzles_kept_secret(scope: WordleScope) -> int:
    """How many of the coming words practice and the coach must not show. A short list would give them away."""
    if scope.settings.words:
        return MAX_DAYS
    return OWN_ANSWERS_KEPT_SECRET if scope.language.settings.answers else 0


def export(scope: WordleScope) -> Export:
    settings, secret = scope.settings, puzzles_kept_secret(scope)
    counts = dict(scope.rows("from wordle_answers select n_letters, count(*) group by 1 order by 1"))
    lengths = list(counts) if settings.words else settings.lengths
    files = word_files(scope.words, [length for length in lengths if length != USUAL_LENGTH])
    # Other lengths stay whole, so that games can share their files.
    files |= split_word_files(scope.words, USUAL_LENGTH) if USUAL_LENGTH in lengths else {}
    usual = USUAL_LENGTH if USUAL_LENGTH in counts else min(counts)
    files |= _own_definitions(scope, usual) if settings.words else definition_files(scope.words, lengths)
    own_spellings = scope.rows(
        "from raw.own_words select word, arg_min(spelling, position) group by 1 order by 1"
    )
    files |= spelling_files(scope.words, lengths, own_spellings)
    for length in counts:
        files |= _length_files(scope, length)
    themes = scope.rows(
        "from wordle_themes select theme, list_sort(list(distinct n_letters)) group by 1 order by 1"
    )
    coached = "from stage.offerable select n_letters where recognisable group by 1 having count(*) >= ?"
    facts = Facts(
        lengths=list(counts),
        length=usual,
        limits={length: settings.daily_limit(length) for length in counts},
        themes=dict(themes),
        curated=bool(scope.language.file.lengths) and not secret,
        coached=sorted(counts.keys() & scope.column(coached, FEWEST_WORDS_FOR_THE_COACH if secret else 1)),
        secret=secret,
    )
    if settings.daily == "one":
        facts["dayLengths"] = digits(scope.column("from wordle_schedule select n_letters order by day"))
    guesses = scope.value("from wordle_guesses select count(*)")
    answers = f"{counted(sum(counts.values()), 'answer')} of {numbers(list(counts))} letters"
    return Export(
        files=files,
        facts=facts,
        tracks=[ONLY_TRACK] if settings.daily == "one" else [str(length) for length in counts],
        summary=[f"{guesses:,} guesses, {answers}" + (f", themes: {len(themes)}" if themes else "")],
    )


def _length_files(scope: WordleScope, length: int) -> dict[str, str]:
    settings = scope.settings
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
    file: WordleFile = {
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


def _own_definitions(scope: WordleScope, usual: int) -> dict[str, str]:
    """Like the language's files, but with messages. The first practice games need those of the usual length."""
    files = {
        name: json.loads(text) | {"messages": {}}
        for name, text in definition_files(scope.words, [usual]).items()
    }
    for word, senses, message in scope.rows(
        "from stage.answer_texts select word, senses, message order by word"
    ):
        file = files.setdefault(f"definitions-{len(word)}", {"senses": {}, "messages": {}})
        for part, value in (("senses", senses), ("messages", message)):
            file[part] |= {word: value} if value else {}
    return {name: compact_json(file) for name, file in files.items()}
