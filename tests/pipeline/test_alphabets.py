"""The build and the page make the same letters of any text."""

import sys
from random import Random

import pytest

from tests.support.alphabets import ALPHABETS, BUNDLED
from tests.support.folding import disagreements, disagreements_on_words, page
from wordworks.reading.word_list import read_word_list
from wordworks.support.locations import BUNDLED_DATA


@pytest.mark.parametrize("code", BUNDLED)
def test_every_word_that_was_read_in_lower_case_capitals_and_decomposed_form(code):
    """`make bench` does the same for every word of every dictionary."""
    words = read_word_list(BUNDLED_DATA / f"languages/{code}/read.txt", ALPHABETS[code].for_readers)
    assert len(words.spellings) > 1000
    assert disagreements_on_words(ALPHABETS[code], words.spellings) == []


@pytest.mark.parametrize("code", ALPHABETS)
def test_random_unicode(code):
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
