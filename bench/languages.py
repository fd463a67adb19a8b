"""Each bundled language's Wordle: how soon it builds and loads, and how good its words are."""

import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import duckdb
from wordfreq import iter_wordlist

from bench.checkout import current
from bench.rows import Row
from bench.samples import sample
from tests.support.folding import disagreements_on_words
from tests.support.weights import FIRST_GUESS_BUDGET_IN_ANY_LANGUAGE, first_guess_bytes
from wordworks.kinds.wordle.rules import USUAL_LENGTH
from wordworks.languages.language import Language, language_codes
from wordworks.project.settings.reader import open_language
from wordworks.reading.layers import Layers
from wordworks.support.locations import BUNDLED_DATA

COMMONEST = 1000
TARGET = "≥ 500 answers; ≤ 1%; 0 and ≤ 2; ≤ 60 KB; ≤ 20 s"


def usual_length(language: Language) -> int:
    lengths = language.file.lengths or [USUAL_LENGTH]
    return USUAL_LENGTH if USUAL_LENGTH in lengths else min(lengths)


def refused_words(language: Language, accepted: set[str], not_words: set[str]) -> list[str]:
    """Among its commonest real words. A token counts as real unless it was labelled as no word."""
    real: dict[str, str] = {}
    for token in iter_wordlist(language.code):
        word = language.alphabet.fold(token) or ""
        if len(word) == usual_length(language) and (word in accepted or token not in not_words):
            real.setdefault(word, token)
        if len(real) == COMMONEST:
            break
    return [token for word, token in real.items() if word not in accepted]


def measure() -> Iterator[Row]:
    not_words = {code: set(words) for code, *words in map(str.split, sample("not-words.txt"))}
    verdicts = Counter(
        (code, verdict) for code, verdict, *words in map(str.split, sample("answers.txt")) for _ in words
    )
    with tempfile.TemporaryDirectory() as folder:
        now = current(Path(folder) / "now")
        for code in language_codes(Layers(BUNDLED_DATA)):
            language, build = open_language(BUNDLED_DATA, code)[0], now.folder / code / "build"
            now.run("init", code, "--language", code)
            now.forget()
            seconds = now.run("build", inside=code).seconds
            with duckdb.connect(build / "words.duckdb", read_only=True) as database:
                guesses = database.execute("from wordle_guesses select word").fetchall()
                [(answers,)] = database.execute("from wordle_answers select count(*)").fetchall()
                spellings = [
                    each for (each,) in database.execute("from lexicon select unnest(spellings)").fetchall()
                ]
            differing = disagreements_on_words(language.alphabet, spellings)
            if differing:
                yield (
                    f"{language.name}: the page folds words as the build does",
                    str(differing[:3]),
                    "all",
                    False,
                )
            accepted = {language.alphabet.fold(word) or "" for (word,) in guesses}
            refused = len(refused_words(language, accepted, not_words[code])) / COMMONEST
            weight = first_guess_bytes(build / "site", "wordle", usual_length(language))
            offensive, unfair = verdicts[code, "offensive"], verdicts[code, "unfair"]
            read = offensive + unfair + verdicts[code, "fair"]
            figures = (
                f"{answers:,} answers; {refused:.1%} refused; {offensive} offensive and {unfair} unfair of {read}; "
                f"{weight / 1e3:.0f} KB; {seconds:.0f} s"
            )
            is_good = answers >= 500 and refused <= 0.01 and (offensive, read) == (0, 200) and unfair <= 2
            yield (
                language.name,
                figures,
                TARGET,
                is_good and weight <= FIRST_GUESS_BUDGET_IN_ANY_LANGUAGE and seconds <= 20,
            )
