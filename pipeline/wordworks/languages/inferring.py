"""Works out a language's alphabet from its words."""

import json
import re
import subprocess
import unicodedata
from collections import Counter
from collections.abc import Sequence

from wordworks.languages.alphabet import Alphabet
from wordworks.languages.folding import ACCENTS, decomposed
from wordworks.languages.scripts import is_sign, without_syllables
from wordworks.sources.node import find_node

LEAST_SHARE = 1 / 2000
"""A letter that fewer of the words have is taken to come from foreign ones."""
JOINED_LETTER = re.compile(r"\w·\w")
COLLATE = """
const [code, letters] = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
const isKnown = /^[a-z]{2,3}(-|$)/.test(code) && Intl.Collator.supportedLocalesOf(code.split("-")[0]).length;
const order = new Intl.Collator(isKnown ? code.split("-")[0] : "en", { sensitivity: isKnown ? "base" : "accent" });
const sorted = letters.sort((a, b) => order.compare(a, b) || a.normalize("NFD").length - b.normalize("NFD").length);
const isAccented = (letter, at) => at && !order.compare(letter, sorted[at - 1]);
console.log(JSON.stringify(sorted.map((letter, at) => [letter, Boolean(isAccented(letter, at))])));
"""


def infer_letters(spellings: Sequence[str], code: str) -> list[str]:
    """In the language's own order. Unicode's sorting rules, which Node.js has, say which accents make a letter."""
    counts: Counter[str] = Counter()
    for spelling in spellings:
        text = unicodedata.normalize("NFKC", spelling.replace("İ", "i").lower()).replace("l.l", "l·l")
        counts.update(
            {*(each for each in text if unicodedata.category(each)[0] in "LM"), *JOINED_LETTER.findall(text)}
        )
    letters: Counter[str] = Counter()
    for each, count in counts.items():
        letters.update(dict.fromkeys([each] if "·" in each else without_syllables(each), count))
    found = {
        x
        for x, count in letters.items()
        if count >= LEAST_SHARE * len(spellings) and not re.fullmatch(ACCENTS, x)
    }
    # Vietnamese ế may be there without ê.
    found |= {
        part
        for x in found
        if not is_sign(x)
        for part in _with_fewer_accents(x)
        if unicodedata.name(x[0])[:5] == "LATIN"
    }
    done = subprocess.run(
        [find_node().program, "-e", COLLATE],
        input=json.dumps([code, sorted(found)]),
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    kept = [
        letter
        for letter, is_accented in json.loads(done.stdout)
        if not (is_accented and re.search(ACCENTS, decomposed(letter)))
    ]
    # What the other letters already spell, such as Korean ㄲ or Arabic ي in Persian, needs no key. The rarer goes.
    for letter in sorted(
        (x for x in kept if len(decomposed(x)) == 1 and x > "\u024f"), key=lambda x: letters[x]
    ):
        if not is_sign(letter) and Alphabet(tuple(x for x in kept if x != letter)).fold(letter):
            kept.remove(letter)
    return kept


def _with_fewer_accents(letter: str) -> list[str]:
    base, *accents = list(decomposed(letter))
    return [unicodedata.normalize("NFC", base + accent) for accent in accents if len(accents) > 1]
