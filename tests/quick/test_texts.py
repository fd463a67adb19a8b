"""Every language's texts are whole."""

import json
import re

import pytest
from babel import Locale

from wordworks.kinds.kind import all_kinds
from wordworks.kinds.wordle.rules import judge
from wordworks.languages.language import language_codes, read_language_file
from wordworks.project.settings.possible import lacks_need
from wordworks.project.settings.reader import open_language
from wordworks.reading.layers import Layers
from wordworks.site.texts import load_texts, text_languages
from wordworks.sources.catalogue import EVERY_SITE, SOURCES
from wordworks.support.locations import BUNDLED_DATA, TEMPLATE
from wordworks.support.messages import COUNTS_LISTED, Texts

LAYERS = Layers(BUNDLED_DATA)
OTHERS = [code for code in text_languages() if code != "en"]
OWN_KEYS = ("phrases", "parts")
"""These translate English, so English has none."""


def read(folder, code):
    return json.loads((TEMPLATE / folder / f"texts/{code}.json").read_bytes())


def messages(texts, path=()):
    for key, value in texts.items():
        if isinstance(value, dict) and "other" not in value:
            yield from () if key in OWN_KEYS else messages(value, (*path, key))
        else:
            yield (*path, key), value


def placeholders(message):
    return set(re.findall(r"\{(\w+)", message["other"] if isinstance(message, dict) else str(message)))


@pytest.mark.parametrize("folder", ["core", *(f"kinds/{name}" for name in all_kinds())])
@pytest.mark.parametrize("code", OTHERS)
def test_no_text_or_placeholder_is_missing(code, folder):
    english, own = dict(messages(read(folder, "en"))), dict(messages(read(folder, code)))
    kind = all_kinds().get(folder.removeprefix("kinds/"))
    if kind and kind.need and not kind.need.make and lacks_need(kind, open_language(None, code)[0], LAYERS):
        # It cannot be played in this language, but its card can be on a hub that is.
        english = {
            key: value
            for key, value in english.items()
            if key == ("card", "blurb") or key[1:2] == ("status",)
        }
    assert own.keys() == english.keys()
    locale = Locale.parse(code)
    forms = {locale.plural_form(count) for count in range(COUNTS_LISTED)}
    for key, message in own.items():
        assert placeholders(message) == placeholders(english[key]), key
        assert isinstance(message, list) == isinstance(english[key], list), key
        if isinstance(message, list):
            assert len(message) == len(english[key]), key
        elif isinstance(message, dict):
            named = {form for form in message if not form.isdigit()}
            assert named in ({"other"}, forms | {"other"}), key
            assert all(
                placeholders(each) <= placeholders(english[key]) | {"count"} for each in message.values()
            ), key
        assert str(message).count("**") % 2 == 0, key


@pytest.mark.parametrize("code", OTHERS)
def test_the_credits_are_translated(code):
    named = {name for each in language_codes(LAYERS) for name in read_language_file(each, LAYERS).sources}
    for source in (SOURCES[name] for name in (*named, *EVERY_SITE)):
        assert source.purpose in load_texts(code)["phrases"]
    for name, kind in all_kinds().items():
        assert all(
            source.purpose in load_texts(code, name)["phrases"]
            for source in kind.sources(open_language(None, code)[0])
        )


@pytest.mark.parametrize("code", text_languages())
def test_the_pictures_are_coloured_by_the_rules(code):
    def colours(guess, answer):
        marks = {"correct": "G", "present": "Y", "absent": "-"}
        judged = zip(guess, judge(guess, answer.replace("_", " ")), strict=True)
        return "".join(marks[clue.name.lower()] for letter, clue in judged if letter != "_")

    fold, proxle = open_language(None, code)[0].alphabet.fold, load_texts(code, "proxle")
    words = [(fold(word), marks) for word, marks in load_texts(code, "wordle")["card"]["picture"]]
    example = proxle["example"]
    help_rows = [(example["guess"], example["colours"]), (example["answer"], "GGGG")]
    for rows in (words, proxle["card"]["picture"], help_rows):
        assert [colours(word, rows[-1][0]) for word, _ in rows] == [marks.strip("_") for _, marks in rows]


@pytest.mark.parametrize("kind", all_kinds())
def test_every_refusal_has_a_text(kind):
    sources = [*(TEMPLATE / "kinds" / kind).glob("*.ts"), TEMPLATE / "core/repeats.ts"]
    keys = {
        key for path in sources for key in re.findall(r'Refusal\("([^"]*)"', path.read_text(encoding="utf-8"))
    }
    assert len(keys) > 1
    assert keys <= load_texts("en", kind)["script"].keys()


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("en", ["0 steps", "1 step", "2 steps", "1,001 steps"]),
        ("fr", ["0 étape", "1 étape", "2 étapes", "1\u202f001 étapes"]),
    ],
)
def test_plurals_follow_the_language(code, expected):
    texts = Texts(load_texts(code, "ladder")["script"])
    assert [texts.say("steps", count=count) for count in (0, 1, 2, 1001)] == expected
