"""A site in several alphabets: bundled ones on their real sources, and two of a maintainer's own."""

from tests.support.alphabets import OWN
from tests.support.commands import wordworks
from tests.support.corpus import write
from tests.support.player import TODAY

ANSWERS = {
    "es": "soñar",
    "tr": "sınır",
    "he": "מוגדר",
    "ru": "книга",
    "de": "blume",
    "ko": "사랑",
    "hi": "किताब",
    "fa": "زندگی",
    "pau": "changul",
    "cy": "mynydd",
}
"""Today's. Tomorrow has the same, but ÁRBOL in Spanish."""
LENGTHS = dict.fromkeys(ANSWERS, 5) | {"hi": 3}
OWN_WORDS = {"pau": "changul\nchamul\nbelau\n", "cy": "mynydd\ncapel\nllyfrau\npobol\n"}
OTHER_KINDS = """[games.long]
kind = "biggest"
language = "fr"
[games.sens]
kind = "proxle"
language = "fr"
[games.escalera]
kind = "ladder"
language = "es"
title = "Escalera de palabras"
targets = { "oído" = "👂" }
min_distance = 2
"""


def build_language_site(folder):
    games = (
        f'[games.{code}]\nkind = "wordle"\nlanguage = "{code}"\nlengths = [{LENGTHS[code]}]\n'
        for code in ANSWERS
    )
    write(folder / "data/wordworks.toml", "format = 2\n" + "".join(games) + OTHER_KINDS)
    for code, name in (("pau", "Tekoi"), ("cy", "Cymraeg")):
        definition = f'name = "{name}"\nalphabet = "{OWN[code]}"\ndictionary = "words.txt"'
        write(folder / f"data/languages/{code}/language.toml", definition)
        write(folder / f"data/languages/{code}/words.txt", OWN_WORDS[code])
    write(folder / "data/languages/he/familiar.txt", ANSWERS["he"])
    for code, answer in ANSWERS.items():
        tomorrow = "árbol" if code == "es" else answer
        write(
            folder / f"data/schedule/{code}.csv",
            f"day,word{LENGTHS[code]}\n{TODAY},{answer}\n2026-12-26,{tomorrow}",
        )
    write(folder / "data/schedule/escalera.csv", f"day,target,word\n{TODAY},oído,nada")
    write(folder / "data/schedule/long.csv", f"day,round1,round2,round3,round4,round5\n{TODAY},1,2,3,4,5")
    write(folder / "data/schedule/sens.csv", f"day,word,slot\n{TODAY},école,0")
    wordworks("build", cwd=folder)
