"""The build and the page make the same letters of any text."""

import json
import sys
import unicodedata
from pathlib import Path
from random import Random

import pytest

from tests.support.alphabets import ALPHABETS, BUNDLED
from tests.support.commands import bundled, run
from wordworks.project.building.scopes import open_language_tables
from wordworks.reading.layers import Layers
from wordworks.support.locations import BUNDLED_DATA
from wordworks.support.progress import Progress

TYPED_KEY_BY_KEY = 3000


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    script = tmp_path_factory.mktemp("alphabets") / "alphabets.cjs"
    script.write_text(bundled(Path(__file__).with_name("alphabets.ts"), "--platform=node"), encoding="utf-8")

    def ask(alphabet, texts, spellings=()):
        question = {"tables": alphabet.for_page, "texts": texts, "spellings": spellings}
        return json.loads(run("node", script, stdin=json.dumps(question)).stdout)

    return ask


def disagreements(texts, ours, theirs):
    return [each for each in zip(texts, ours, theirs, strict=True) if each[1] != each[2]][:10]


def forms(alphabet, spelling):
    capitals = alphabet.capitalised(spelling)
    decomposed = (unicodedata.normalize("NFD", each) for each in (spelling, capitals))
    return dict.fromkeys([spelling, alphabet.lower(spelling), capitals, *decomposed])


@pytest.mark.parametrize("code", BUNDLED)
def test_every_word_of_a_language_in_lower_case_capitals_and_decomposed_form(page, code):
    language, alphabet = BUNDLED[code], ALPHABETS[code]
    with open_language_tables(language, Layers(BUNDLED_DATA), language.file.lengths, Progress()) as scope:
        rows = scope.rows("from lexicon select word, unnest(spellings) order by all")
    assert len(rows) > 5000
    words, texts = zip(
        *((word, form) for word, spelling in rows for form in forms(alphabet, spelling)), strict=True
    )
    sample = Random(code).sample(list(zip(words, texts, strict=True)), TYPED_KEY_BY_KEY)
    answer = page(alphabet, texts, [text for _, text in sample])
    assert disagreements(texts, words, map(alphabet.fold, texts)) == []
    assert disagreements(texts, words, answer["folded"]) == []
    shown = [[word, alphabet.tiles(word), alphabet.capitalised(text)] for word, text in sample]
    assert disagreements(sample, shown, answer["shown"]) == []


@pytest.mark.parametrize("code", ALPHABETS)
def test_random_unicode(page, code):
    alphabet, random = ALPHABETS[code], Random(code)
    own = "".join(alphabet.letters)
    pools = [
        own,
        own + own.upper() + "'’ʼİIıßẞ",
        [chr(point) for point in (*range(0x300, 0x370), *range(0x591, 0x5C8))],
        [chr(point) for point in (*range(0x250), *range(0x370, 0x600), *range(0x1E00, 0x2000))],
        [chr(point) for point in (*range(0xFB00, 0xFB50), *range(0xFF00, 0xFF60))]
        + list(alphabet.characters),
    ]

    def character():
        if random.random() < 0.05:
            return chr(random.randrange(sys.maxunicode + 1))
        return random.choice(random.choices(pools, [8, 4, 2, 2, 1])[0])

    texts = ["".join(character() for _ in range(random.randrange(7))) for _ in range(10_000)]
    texts += map(chr, range(0x3000))
    folded = [alphabet.fold(text) for text in texts]
    assert 1000 < sum(map(bool, folded)) < 9000
    assert disagreements(texts, folded, page(alphabet, texts)["folded"]) == []
    assert all(alphabet.fold(alphabet.written(word)) == word for word in filter(None, folded))
