"""A language's files for the browser. Each is a single download, however many games export it."""

import re
from collections.abc import Iterable
from functools import partial

from wordworks.languages.scope import LanguageScope, WordScope
from wordworks.site.files import compact_json
from wordworks.site.shapes import DefinitionsFile, WordsFile
from wordworks.support.memo import memo

OWN_FILE_LENGTHS = range(3, 11)
"""In a whole dictionary, the other lengths share a file, which compresses better."""
ZERO = ord("0")
MOST_WORDS_IN_ONE_FILE, RARE_PARTS = 16_000, 4
_COLUMNS = (
    "coalesce(string_agg(word, ' ' order by word), ''), coalesce(string_agg(tier, '' order by word), '')"
)


def front_coded(words: list[str]) -> str:
    """Sorted words as one string, each without the letters that it shares with the word before.

    A mark counts those letters (# is none, $ is one ...). For a word as long as the one before, a capital
    on the first new letter says as much, where that letter has one: "#bandKRk" is BAND, BANK and BARK.
    """
    parts = []
    for previous, word in zip(["", *words], words, strict=False):
        shared, most = 0, min(len(previous), len(word))
        while shared < most and previous[shared] == word[shared]:
            shared += 1
        first, capital = word[shared], word[shared].upper()
        if len(word) == len(previous) and capital != first and capital.lower() == first:
            parts.append(capital + word[shared + 1 :])
        else:
            parts.append(chr(ord("#") + shared) + word[shared:])
    return "".join(parts)


def digits(numbers: Iterable[int]) -> str:
    """Each small number as one character. gzip packs that far better than a JSON list."""
    return "".join(chr(ZERO + number) for number in numbers)


def word_files(
    language: LanguageScope, audience: str, lengths: Iterable[int] | None = None
) -> dict[str, str]:
    """`words-N` for each length, or else the whole dictionary. Read by core/dictionary.ts."""
    conditions = {
        str(length): f"n_letters = {length}" for length in (OWN_FILE_LENGTHS if lengths is None else lengths)
    }
    if lengths is None:
        conditions["other"] = f"n_letters not between {OWN_FILE_LENGTHS[0]} and {OWN_FILE_LENGTHS[-1]}"
    return _word_files(language, audience, conditions)


def split_word_files(language: LanguageScope, audience: str, length: int) -> dict[str, str]:
    """Of a long list, `words-N` has only the well-known words. A guess needs at most one of the other parts."""
    if language.value("from lexicon select count(*) where n_letters = ?", length) <= MOST_WORDS_IN_ONE_FILE:
        return word_files(language, audience, [length])
    rare = f"n_letters = {length} and tier < 2 and (unicode(word) + unicode(word[2:])) % {RARE_PARTS}"
    parts = {f"{length}-{part}": f"{rare} = {part}" for part in range(RARE_PARTS)}
    return _word_files(
        language, audience, {f"{length}": f"n_letters = {length} and tier >= 2", **parts}, "split words"
    )


def grouped_word_files(scope: WordScope, audience: str, table: str) -> dict[str, str]:
    """For each `id` in a table, a file of its `word`s, with the spellings that have more to them than capitals."""
    rows = scope.rows(
        f"""from {table} join ({_tiered(audience)}) using (word)
        select id::text, {_COLUMNS}, list(spelling order by word) filter (lower(spelling) <> word) group by id"""
    )
    return {
        id_: f"[{_packed(words, tiers)},{compact_json(spelt or [])}]"
        for id_, words, tiers, spelt in sorted(rows)
    }


def definition_files(language: LanguageScope, audience: str, lengths: Iterable[int]) -> dict[str, str]:
    """`definitions-N`: the senses of every word that could be an answer. Read by core/ui/definition.ts."""
    return {
        f"definitions-{length}": language.cached(
            f"definitions-{length} for {audience}", partial(_definitions, language, audience, length)
        )
        for length in lengths
    }


def spelling_files(language: LanguageScope, lengths: Iterable[int]) -> dict[str, str]:
    """`spellings-N`, if any word of that length is written otherwise than it is played. Read by core/spellings.ts."""
    query = "from lexicon select word, spelling where spelling <> word and n_letters in ? order by word"
    files: dict[str, list[str]] = {}
    for word, spelling in language.rows(query, list(lengths)):
        if spelling != language.alphabet.written(word):
            files.setdefault(f"spellings-{len(word)}", []).append(spelling)
    return {name: compact_json(spellings) for name, spellings in files.items()}


def _word_files(
    language: LanguageScope, audience: str, conditions: dict[str, str], work: str = "words"
) -> dict[str, str]:
    return {
        f"words-{name}": language.cached(
            f"{work}-{name} for {audience}", partial(_word_file, language, audience, condition)
        )
        for name, condition in conditions.items()
    }


def _word_file(language: LanguageScope, audience: str, condition: str) -> str:
    return _packed(*language.rows(f"from ({_tiered(audience)}) select {_COLUMNS} where {condition}")[0])


def _tiered(audience: str) -> str:
    return f"""from lexicon select word, spelling, n_letters, case
        when not ({_offerable(audience)}) then 0 when exclusion is null then 3 else 1 + recognisable::integer
    end as tier"""


def _offerable(audience: str) -> str:
    """As in sql/games/offerable.sql. The files are made in the language's scope, so that its games share them."""
    return "offerable and not mature" if audience == "children" else "offerable"


def _packed(words: str, tiers: str) -> str:
    def pack() -> str:
        padded = [*map(int, tiers), 0, 0]
        threes = (
            a + 4 * b + 16 * c for a, b, c in zip(padded[::3], padded[1::3], padded[2::3], strict=False)
        )
        return compact_json(WordsFile(words=front_coded(words.split()), tiers=digits(threes)))

    return memo(pack, "packed", words, tiers)


def _definitions(language: LanguageScope, audience: str, length: int) -> str:
    senses: dict[str, list[tuple[str, str]]] = {}
    unfit = set(
        language.column("from lexicon select word where (mature or blocked) and ?", audience == "children")
    )
    for word, part_of_speech, definition in language.rows(
        f"""from definitions join lexicon using (word) select word, part_of_speech, definition
        where n_letters = ? and {_offerable(audience)}
            and (exclusion is null or recognisable and word in (from raw.listed_definitions select word))
        order by word, rank""",
        length,
    ):
        if not unfit or unfit.isdisjoint(map(language.alphabet.fold, re.findall(r"\w+", definition))):
            senses.setdefault(word, []).append((part_of_speech, definition))
    forms = language.rows(
        f"""from stage.word_forms join lexicon using (word, spelling)
        select word, first(form order by weight desc, form)
        where n_letters = ? and exclusion is null and form is not null and {_offerable(audience)}
        group by word order by word""",
        length,
    )
    undefined = {word: form for word, form in forms if word not in senses}
    return compact_json(
        DefinitionsFile(words=front_coded(list(senses)), senses=list(senses.values()), forms=undefined)
    )
