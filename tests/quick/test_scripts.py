"""Each script plays rightly from its alphabet alone, and an alphabet can be worked out from words."""

import pytest

from tests.support.alphabets import ALPHABETS
from wordworks.languages.alphabet import Alphabet
from wordworks.languages.inferring import infer_letters
from wordworks.languages.scripts import is_right_to_left

OTHERS = {
    "ja": Alphabet(tuple("えんじしかが"), language="ja"),
    "ta": Alphabet(("க", "ட", "ல", "ம", "ா", "ி", "்"), language="ta"),
}


@pytest.mark.parametrize(
    ("code", "typed", "tiles"),
    [
        ("ko", "사랑", "ㅅ ㅏ ㄹ ㅏ ㅇ"),
        ("ko", "하늘", "ㅎ ㅏ ㄴ ㅡ ㄹ"),
        ("ko", "과", "ㄱ ㅗ ㅏ"),
        ("hi", "किताब", "कि ता ब"),
        ("ta", "கடல்", "க ட ல்"),
        ("vi", "tiếng", "T I Ê N G"),
        ("vi", "luyện", "L U Y Ê N"),
        ("fa", "كيف", "ک ی ف"),
        ("fa", "می\u200cرود", "م ی ر و د"),
        ("ja", "エンジン", "え ん じ ん"),
    ],
)
def test_a_word_has_the_tiles_that_its_readers_see(code, typed, tiles):
    alphabet = (ALPHABETS | OTHERS)[code]
    assert alphabet.tiles(alphabet.fold(typed)) == tiles.split()


def test_each_way_of_typing_the_catalan_double_l_is_one_letter():
    alphabet = Alphabet(("a", "i", "l", "l·l", "t"), language="ca")
    words = {alphabet.fold(typed) for typed in ("til·la", "til.la", "tiŀla", "TIĿLA")}
    assert [alphabet.tiles(word) for word in words] == [["T", "I", "L·L", "A"]]


def test_the_direction_follows_from_the_letters():
    assert {code for code, each in ALPHABETS.items() if is_right_to_left(each.letters)} == {"fa", "he"}


@pytest.mark.parametrize(
    ("code", "words", "letters"),
    [
        ("es", "año árbol niño", "a b i l n ñ o r"),
        ("ko", "사랑 하늘", "ㄴ ㄹ ㅅ ㅇ ㅎ ㅏ ㅡ"),
        ("vi", "tiếng luyện em", "e ê g i l m n t u y"),
    ],
)
def test_an_alphabet_is_worked_out_from_words(code, words, letters):
    assert infer_letters(words.split() * 20, code) == letters.split()
