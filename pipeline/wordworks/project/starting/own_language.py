"""Starts a language that is not bundled, from its dictionary."""

import unicodedata
from collections import Counter
from pathlib import Path
from typing import Any

from wordworks.languages.alphabet import Alphabet
from wordworks.languages.inferring import infer_letters
from wordworks.languages.language import LANGUAGE_FILE, language_codes, read_language_file
from wordworks.languages.language_file import letters_in
from wordworks.languages.scope import LanguageScope
from wordworks.languages.scripts import is_right_to_left
from wordworks.reading.hunspell import stems
from wordworks.reading.layers import Layers
from wordworks.reading.parts import split_part
from wordworks.reading.text import Letters
from wordworks.reading.word_list import read_word_list
from wordworks.site.texts import FALLBACK, name_of
from wordworks.sources.packages import Packages
from wordworks.support import atomic
from wordworks.support.errors import UserError
from wordworks.support.locations import BUNDLED_DATA
from wordworks.support.plurals import counted
from wordworks.support.toml_lines import toml_lines

ANSWERS = "answers.txt"
LENGTHS, ENOUGH_WORDS, SAMPLE = range(2, 16), 100, 20_000
FEWEST_ANSWERS, MOST_ANSWERS, LEAST_ZIPF = 200, 1500, 3.0
HEADING = """\
# The answers, commonest first. Read them before you publish: delete names, forms of other words, and anything
# offensive or little known. Then run `wordworks schedule update`.
"""
FILE_NOTE = (
    '# Worked out from the dictionary. Correct it: a letter may be several characters, as in "c ch d".\n'
)


def write_language(folder: Path, dictionary: Path, alphabet: str | None, packages: Packages) -> str:
    """Writes its language.toml beside the copy of its dictionary, and says what it has."""
    code, path = folder.name, Path(split_part(str(dictionary))[0])
    if (affixes := path.with_suffix(".aff")).is_file() and path.suffix == ".dic":
        atomic.write_bytes(folder / affixes.name, affixes.read_bytes())
        spellings = stems(path, affixes)
    else:
        any_script = Letters(lambda text: text if _is_a_word(text) else None, str, _code_page(alphabet))
        spellings = list(read_word_list(path, any_script, name=dictionary.name).spellings)
    bundled = {
        each: read_language_file(each, Layers(BUNDLED_DATA)) for each in language_codes(Layers(BUNDLED_DATA))
    }
    if code in bundled and not alphabet:
        keys: dict[str, Any] = bundled[code].model_dump(include={"name", "alphabet"})
    else:
        try:
            letters = letters_in(alphabet or " ".join(infer_letters(spellings, code)))
        except ValueError as error:
            raise UserError(f"the alphabet cannot be used: {error}.", remedy="Give --alphabet.") from None
        keys = {"name": name_of(code, FALLBACK) or code.capitalize(), "alphabet": letters}
        keys |= {"capitals": {"i": "İ", "ı": "I"}} if {"i", "ı"} <= set(letters.split()) else {}
        # A bundled language's keyboard serves any other with just the same letters.
        for twin in (each for each in bundled.values() if set(each.alphabet.split()) == set(letters.split())):
            keys = (
                twin.model_dump(include={"keyboard", "by_position", "shifted"}, exclude_defaults=True) | keys
            )
        if code in bundled and "keyboard" not in keys:
            keys |= {"keyboard": [], "fold": {}, "final_forms": {}, "shifted": {}, "by_position": False}
    keys |= {
        "direction": "rtl" if is_right_to_left(keys["alphabet"].split()) else "ltr",
        "dictionary": dictionary.name,
    }
    fold = Alphabet(tuple(keys["alphabet"].split()), bundled[code].fold if code in bundled else {}).fold
    sample = spellings[:: len(spellings) // SAMPLE + 1]
    keys["lengths"] = [length := _best_length(Counter(len(word) for word in map(fold, sample) if word), path)]
    keys |= {} if code in bundled else {"sources": _sources_that_know(code, packages)}
    atomic.write_text(folder / LANGUAGE_FILE, FILE_NOTE + toml_lines(keys))
    way = "right to left" if keys["direction"] == "rtl" else "left to right"
    return (
        f"{keys['name']} is played {way}, with {length}-letter words, in this alphabet:\n  {keys['alphabet']}"
    )


def write_answers(scope: LanguageScope, folder: Path) -> str:
    """The words that are common enough, or failing those the commonest, less any that a source calls offensive."""
    spellings = scope.column(
        """from lexicon select spelling where n_letters in $1 and exclusion is null
        qualify row_number() over (partition by n_letters order by zipf desc, md5(word))
            <= if(max(zipf) over () = 0, 10000, if(zipf >= $2, $3, $4))
        order by zipf desc, word""",
        *(scope.games.lengths, LEAST_ZIPF, MOST_ANSWERS, FEWEST_ANSWERS),
    )
    atomic.write_text(folder / ANSWERS, HEADING + "".join(f"{each}\n" for each in spellings))
    return f"Nobody has read its {counted(len(spellings), 'answer')}. Review {ANSWERS}, beside it, before you publish."


def _is_a_word(text: str) -> bool:
    kinds = {unicodedata.category(each)[0] for each in text if each not in "'’·.\u200c\u200d"}
    return "L" in kinds and kinds <= {"L", "M"}


def _code_page(alphabet: str | None) -> str:
    return Alphabet(tuple((alphabet or "a").split())).for_readers.code_page


def _best_length(counts: Counter[int], path: Path) -> int:
    """The commonest length, which is five if enough words have it. One length is plenty to review."""
    playable = Counter({length: count for length, count in counts.items() if length in LENGTHS})
    if not playable:
        raise UserError(
            f"it has no word of {LENGTHS[0]} to {LENGTHS[-1]} letters in this alphabet.", file=path
        )
    [(commonest, most)] = playable.most_common(1)
    is_five_enough = playable[5] >= (min(ENOUGH_WORDS, most / 2) if commonest > 5 else most / 2)
    return 5 if is_five_enough else commonest


def _sources_that_know(code: str, packages: Packages) -> list[str]:
    from wordfreq import available_languages  # slow to import

    knows = {
        "wordfreq": code in available_languages(),
        "cuss": packages.files("cuss", f"{code}.js"),
        "naughty-words": packages.files("naughty-words", f"{code}.json"),
    }
    return [source for source, does in knows.items() if does]
