"""The sources of a language that has no SQL of its own: Hunspell dictionaries, word arrays and lemmas.

Finnish has millions of forms, so only those of the lengths that the site's games use are loaded.
"""

import json
import lzma
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from importlib import import_module
from pathlib import Path

from wordworks.languages.language import alphabet_of
from wordworks.languages.lists import is_hunspell, own_dictionary_path
from wordworks.reading.hunspell import Form, expand
from wordworks.reading.list_file import MAX_WORDS
from wordworks.support.errors import UserError
from wordworks.warehouse import Scope, loader

LEMMAS, FREQUENCIES = "simplemma", "wordfreq"
LEAST_ZIPF_OF_A_GUESS = 3.0
"""Where frequent words are taken as guesses. Below this, more and more are misspellings."""
ARRAYS = {"an-array-of-spanish-words": "index.json", "all-the-german-words": "woerter.json"}
LONGEST_ENDING = 3
"""Inflections this much longer than the longest word are loaded too, as evidence that it is not a name."""

FormRow = tuple[str, str, str, bool, bool, bool]


@loader(
    "word text, spelling text, lowered text, is_headword boolean, is_discouraged boolean, is_guess boolean"
)
def forms(scope: Scope) -> Iterator[FormRow]:
    """A dictionary of the site's own takes the place of the sources as guesses. They still tell names and lemmas."""
    own = own_dictionary_path(scope)
    if own and is_hunspell(scope, own):
        yield from _own_forms(scope, own)
    guesses = scope.given("language.definition.guesses")
    for name in guesses:
        yield from _playable(scope, _forms_in(scope, name), is_guess=own is None)


@loader("spelling text, lemma text, word text, lemma_word text")
def lemmas(scope: Scope) -> Iterator[tuple[str, str, str | None, str | None]]:
    if LEMMAS not in scope.given("language.definition.sources"):
        return
    fold, longest = cache(alphabet_of(scope).fold), _longest(scope)
    for spelling, lemma in _spellings_and_lemmas(scope):
        if len(spelling) <= longest or (len(spelling) <= longest + LONGEST_ENDING and len(lemma) <= longest):
            yield spelling, lemma, fold(spelling), fold(lemma)


def _longest(scope: Scope) -> int:
    """In characters, of which a letter may have several."""
    return int(max(scope.given("games.lengths")) * max(map(len, alphabet_of(scope).letters)))


def _forms_in(scope: Scope, source: str) -> Iterable[Form]:
    packages, longest = scope.warehouse.packages, _longest(scope)
    spellings: Iterable[str]
    if source == LEMMAS:
        spellings = scope.column("from raw.lemmas select spelling")
    elif source == FREQUENCIES:
        spellings = scope.column("from raw.wordfreq select spelling where zipf >= ?", LEAST_ZIPF_OF_A_GUESS)
    elif source in ARRAYS:
        spellings = json.loads(packages.file(source, ARRAYS[source]).read_bytes())
    else:
        return expand(packages.file(source, "index.dic"), packages.file(source, "index.aff"), longest)
    return (Form(each, is_headword=False, is_discouraged=False) for each in spellings if len(each) <= longest)


def _own_forms(scope: Scope, dic: Path) -> list[FormRow]:
    found: set[Form] = set()
    for form in expand(dic, dic.with_suffix(".aff"), _longest(scope)):
        found.add(form)
        if len(found) > MAX_WORDS:
            raise UserError(f"its forms are over the limit of {MAX_WORDS:,} words.", file=dic)
    fold = alphabet_of(scope).fold
    if foreign := sorted(
        {each.spelling for each in found if each.spelling.isalpha() and not fold(each.spelling)}
    ):
        scope.remark(
            f"{dic}: skipped {len(foreign):,} of its forms for a letter outside the alphabet: {', '.join(foreign[:10])}"
        )
    return list(_playable(scope, found, is_guess=True))


def _playable(scope: Scope, found: Iterable[Form], *, is_guess: bool) -> Iterator[FormRow]:
    alphabet, lengths = alphabet_of(scope), set(scope.given("games.lengths"))
    for spelling, is_headword, is_discouraged in set(found):
        if (word := alphabet.fold(spelling)) and len(word) in lengths:
            yield word, spelling, alphabet.lower(spelling), is_headword, is_discouraged, is_guess


def _spellings_and_lemmas(scope: Scope) -> Iterator[tuple[str, str]]:
    """simplemma is fetched like data, and only its own code can read its files.

    Reading its public mapping whole doubles a language's build, so this uses the pinned version's decoder.
    """
    packages, code = scope.warehouse.packages, scope.given("language.code")
    if not (paths := packages.files(LEMMAS, f"strategies/dictionaries/data/{code}.plzma")):
        raise UserError(
            f'{LEMMAS} has no language "{code}".', remedy="Take it out of sources in language.toml."
        )
    packages.files(LEMMAS, "*.py")
    if (folder := str(packages.file(LEMMAS, "__init__.py").parents[1])) not in sys.path:
        sys.path.insert(0, folder)
    decoder = import_module(f"{LEMMAS}.strategies.dictionaries.frontcode")
    data = lzma.decompress(paths[0].read_bytes())
    is_reversed, _, start = decoder._read_header(data)
    step = -1 if is_reversed else 1
    for _, spelling, lemma in decoder._iter_records(data, start):
        yield spelling[::step].decode(), lemma[::step].decode()


LOADERS = (forms, lemmas)
