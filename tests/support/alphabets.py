"""The bundled alphabets, and some that a maintainer might write. As a program, it prints their tables."""

import json

from wordworks.languages.alphabet import Alphabet
from wordworks.languages.language import language_codes
from wordworks.project.settings.reader import open_language
from wordworks.reading.layers import Layers
from wordworks.support.locations import BUNDLED_DATA

BUNDLED = {code: open_language(BUNDLED_DATA, code)[0] for code in language_codes(Layers(BUNDLED_DATA))}
OWN = {
    "cy": "a b c ch d dd e f ff g ng h i j l ll m n o p ph r rh s t th u w y",
    "pau": "a b ch d e i k l m ng o r s t u",
    "tli": "a k k' n ngw x x\u0331",
    "vi": "a ă â b c d đ e ê g h i k l m n o ô ơ p q r s t u ư v x y",
}
ALPHABETS = {code: language.alphabet for code, language in BUNDLED.items()} | {
    code: Alphabet(tuple(letters.split())) for code, letters in OWN.items()
}

if __name__ == "__main__":
    print(json.dumps({code: alphabet.for_page for code, alphabet in ALPHABETS.items()}))
