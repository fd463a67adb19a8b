"""The sources of a language that has no SQL of its own: Hunspell dictionaries, word arrays and lemmas.

Finnish has millions of forms, so only those of the lengths that the site's games use are loaded.
"""

import json
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import chain, product

from wordworks.languages.lists import is_hunspell, own_dictionary_path
from wordworks.languages.scope import LanguageScope
from wordworks.reading.hunspell import Form, expand
from wordworks.reading.list_file import MAX_WORDS
from wordworks.support.errors import UserError
from wordworks.warehouse import loader

LEMMAS = "simplemma"
LEAST_ZIPF_OF_A_COMPOUND, SHORTEST_PART = 2.5, 3
LONG = 12
"""A word of this length is not two others by chance, in any language and however rare it is."""
ARRAYS = {"an-array-of-spanish-words": "index.json", "all-the-german-words": "woerter.json"}
LONGEST_ENDING = 3
"""Inflections this much longer than the longest word are loaded too, as evidence that it is not a name."""

FormRow = tuple[str, str, str, bool, bool]
FORM_COLUMNS = "word text, spelling text, lowered text, is_headword boolean, is_discouraged boolean"
PRINT_LEMMAS = """
import sys
from simplemma.strategies.dictionaries import DefaultDictionaryFactory
longest, lemmas = int(sys.argv[2]), DefaultDictionaryFactory().get_dictionary(sys.argv[1])
sys.stdout.buffer.write("".join(f"{each}\\t{lemmas[each]}\\n" for each in lemmas if len(each) <= longest).encode())
"""


@loader(FORM_COLUMNS)
def forms(scope: LanguageScope) -> Iterator[FormRow]:
    """A later source adds only new words, since it may have them without their accents."""
    known: set[str] = set()
    spellings: set[str] = set()
    file, takes_long_words = scope.language.file, max(scope.games.lengths) >= LONG
    # At such a length, simplemma's forms are seldom names.
    long_forms = "from raw.lemmas select spelling where length(word) >= ?"
    further = (Form(each, is_headword=False, is_discouraged=False) for each in scope.column(long_forms, LONG))
    for found in map(set, chain((_forms_in(scope, name) for name in file.guesses), [further])):
        rows = [row for row in _playable(scope, found) if row[0] not in known or row[1] != row[2]]
        known.update(word for word, spelling, lowered, *_ in rows if spelling == lowered)
        spellings.update(form.spelling for form in found if file.compounds or takes_long_words)
        yield from rows
    yield from (row for row in _playable(scope, _compounds(scope, spellings)) if row[0] not in known)


def _compounds(scope: LanguageScope, spellings: set[str]) -> Iterator[Form]:
    """Hunspell's rules would allow endless ones, so these are the frequent words that are made of two others."""
    file = scope.language.file
    parts = {
        each.lower(): each for each in sorted(spellings, reverse=True) if file.capital_nouns or each.islower()
    }
    frequent = """from stage.wordfreq select spelling
        where (zipf >= ? and ? or length(spelling) >= ?) and length(spelling) between ? and ?"""
    limits = LEAST_ZIPF_OF_A_COMPOUND, bool(file.compounds), LONG, 2 * SHORTEST_PART, _longest(scope)
    for word in scope.column(frequent, *limits) if parts else ():
        for cut, link in product(range(SHORTEST_PART, len(word) - SHORTEST_PART + 1), file.compounds or [""]):
            first, last = word[:cut].removesuffix(link), parts.get(word[cut:])
            if word not in parts and last and len(first) >= SHORTEST_PART and first in parts:
                yield Form(
                    word.capitalize() if last.istitle() else word, is_headword=False, is_discouraged=False
                )


@loader("spelling text, lemma text, word text, lemma_word text")
def lemmas(scope: LanguageScope) -> Iterator[tuple[str, str, str | None, str | None]]:
    if LEMMAS not in scope.language.file.sources:
        return
    fold, may_fit = cache(scope.alphabet.fold), _fit(scope)
    for spelling, lemma in _spellings_and_lemmas(scope, _longest(scope) + LONGEST_ENDING):
        if may_fit(spelling) or may_fit(lemma):
            yield spelling, lemma, fold(spelling), fold(lemma)


def _longest(scope: LanguageScope) -> int:
    """In characters, of which a letter may have several."""
    return int(max(scope.games.lengths) * max(map(len, [*scope.alphabet.letters, *scope.alphabet.clusters])))


def _fit(scope: LanguageScope) -> Callable[[str], bool]:
    """A quick test before folding: only a spelling with a sign, or a letter such as ch, may outgrow the board."""
    tiles, longest = max(scope.games.lengths), _longest(scope)
    seconds = {letter[1] for letter in scope.alphabet.letters if len(letter) > 1}
    return lambda text: len(text) <= (tiles if text.isalpha() and seconds.isdisjoint(text) else longest)


def _room(scope: LanguageScope) -> Callable[[str], int]:
    """The characters that a stem's forms may have: one for each letter, and more where it has a letter such as ch."""
    tiles, fold = max(scope.games.lengths), scope.alphabet.fold
    extra = _longest(scope) // tiles - 1
    return lambda stem: tiles + (extra and extra + len(stem) - len(fold(stem) or stem))


def _forms_in(scope: LanguageScope, source: str) -> Iterable[Form]:
    packages, longest = scope.warehouse.packages, _longest(scope)
    spellings: Iterable[str]
    if source == LEMMAS:
        spellings = scope.column("from raw.lemmas select spelling")
    elif source in ARRAYS:
        spellings = json.loads(packages.file(source, ARRAYS[source]).read_bytes())
    else:
        return expand(
            packages.file(source, "index.dic"),
            packages.file(source, "index.aff"),
            _room(scope),
            "".join(scope.alphabet.letters),
        )
    return (Form(each, is_headword=False, is_discouraged=False) for each in spellings if len(each) <= longest)


@loader(FORM_COLUMNS)
def own_forms(scope: LanguageScope) -> list[FormRow]:
    if not ((dic := own_dictionary_path(scope)) and is_hunspell(scope, dic)):
        return []
    found: set[Form] = set()
    for form in expand(dic, dic.with_suffix(".aff"), _room(scope), "".join(scope.alphabet.letters)):
        found.add(form)
        if len(found) > MAX_WORDS:
            raise UserError(f"its forms are over the limit of {MAX_WORDS:,} words.", file=dic)
    fold = scope.alphabet.fold
    if foreign := sorted(
        {each.spelling for each in found if each.spelling.isalpha() and not fold(each.spelling)}
    ):
        scope.warn(
            f"{dic}: skipped {len(foreign):,} of its forms for a letter outside the alphabet: {', '.join(foreign[:10])}"
        )
    return list(_playable(scope, found))


def _playable(scope: LanguageScope, found: Iterable[Form]) -> Iterator[FormRow]:
    alphabet, lengths = scope.alphabet, set(scope.games.lengths)
    for spelling, is_headword, is_discouraged in set(found):
        if (word := alphabet.fold(spelling)) and len(word) in lengths:
            yield word, spelling, alphabet.lower(spelling), is_headword, is_discouraged


def _spellings_and_lemmas(scope: LanguageScope, longest: int) -> Iterator[list[str]]:
    """simplemma is fetched like data, and only its own code can read its files, so it runs in its own folder."""
    packages, code = scope.warehouse.packages, scope.language.code
    if not packages.files(LEMMAS, f"strategies/dictionaries/data/{code}.plzma"):
        raise UserError(
            f'{LEMMAS} has no language "{code}".', remedy="Take it out of sources in language.toml."
        )
    folder = packages.files(LEMMAS, "*.py")[0].parents[1]
    command = [sys.executable, "-B", "-c", PRINT_LEMMAS, code, str(longest)]
    printed = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, check=True).stdout.decode()
    return (line.split("\t", 1) for line in printed.split("\n")[:-1])


LOADERS = (forms, own_forms, lemmas)
