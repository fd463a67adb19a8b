"""Sets the page's folding against the build's."""

import json
import tempfile
import unicodedata
from functools import cache
from pathlib import Path
from random import Random

from tests.support.commands import bundled, run

TYPED_KEY_BY_KEY = 3000


@cache
def _script():
    return bundled(Path(__file__).with_name("folding.ts"), "--platform=node")


def page(alphabet, texts, spellings=()):
    question = {"tables": alphabet.for_page, "texts": texts, "spellings": spellings}
    with tempfile.TemporaryDirectory() as folder:
        (script := Path(folder) / "folding.cjs").write_text(_script(), encoding="utf-8")
        return json.loads(run("node", script, stdin=json.dumps(question)).stdout)


def disagreements(texts, ours, theirs):
    return [each for each in zip(texts, ours, theirs, strict=True) if each[1] != each[2]][:10]


def forms(alphabet, spelling):
    capitals = alphabet.capitalised(spelling)
    decomposed = (unicodedata.normalize("NFD", each) for each in (spelling, capitals))
    return dict.fromkeys([spelling, alphabet.lower(spelling), capitals, *decomposed])


def disagreements_on_words(alphabet, spellings):
    """Each in lower case, capitals and decomposed form."""
    pairs = [(alphabet.fold(spelling), form) for spelling in spellings for form in forms(alphabet, spelling)]
    (words, texts), sample = zip(*pairs, strict=True), Random(1).choices(pairs, k=TYPED_KEY_BY_KEY)
    answer = page(alphabet, texts, [text for _, text in sample])
    shown = [[word, alphabet.tiles(word), alphabet.capitalised(text)] for word, text in sample]
    return [
        *disagreements(texts, words, map(alphabet.fold, texts)),
        *disagreements(texts, words, answer["folded"]),
        *disagreements(sample, shown, answer["shown"]),
    ]
