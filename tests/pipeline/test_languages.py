"""Every bundled language's files, and languages of a maintainer's own."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.commands import wordworks
from tests.support.corpus import write
from wordworks.kinds.kind import load_kind
from wordworks.kinds.ladder.limits import DISTANCES
from wordworks.kinds.ladder.targets import rank_targets
from wordworks.kinds.reading import write_candidates
from wordworks.languages.alphabet import Alphabet
from wordworks.languages.language import language_codes
from wordworks.languages.lists import LISTS, READ, SPELLINGS
from wordworks.project.settings.reader import open_language
from wordworks.reading.layers import Layers
from wordworks.reading.word_list import read_word_list
from wordworks.site.texts import load_texts, text_languages
from wordworks.sources.catalogue import LICENCE_LINKS, SOURCES
from wordworks.support.errors import UserError
from wordworks.support.locations import BUNDLED_DATA

CODES = "ca cs da de el en es fa fi fr he hi id it ko nl pl pt ro ru sv tr uk".split()
PALAUAN = (
    'name = "Tekoi er a Belau"\nalphabet = "a b ch d e i k l m ng o r s t u"\ndictionary = "words.txt"\n'
)
GAME = '[games.own]\nkind = "wordle"\nlanguage = "pau"\nlengths = [3]'


def language(code):
    return open_language(BUNDLED_DATA, code)[0]


def usual_length(code):
    return 3 if code == "hi" else 5


def listed(code, name="*"):
    texts = (path.read_text("utf-8") for path in BUNDLED_DATA.glob(f"languages/{code}/{name}.txt"))
    return [line for text in texts for line in text.splitlines() if line and not line.startswith("#")]


def test_each_language_has_words_and_texts():
    assert language_codes(Layers(BUNDLED_DATA)) == text_languages() == CODES
    listed = wordworks("languages").stdout
    assert [line.split()[0] for line in listed.splitlines() if line[:1].isalpha()] == CODES
    assert "dictionary-tr  MIT" in listed


@pytest.mark.parametrize("code", CODES)
def test_a_languages_files_are_sound(code):
    own = language(code)
    assert sorted(letter for row in own.file.keyboard_rows for letter in row) == sorted(own.alphabet.letters)
    assert max(map(len, own.file.keyboard_rows)) <= 12
    assert (usual := usual_length(code)) in own.file.lengths
    lists = {
        path.stem: read_word_list(path, own.alphabet.for_readers)
        for path in (BUNDLED_DATA / own.folder).glob("*.txt")
    }
    assert lists.keys() <= {*LISTS, READ, SPELLINGS}
    assert len(lists["block"].words) > 20
    assert [remark for words in lists.values() for remark in words.remarks] == []
    assert not set(lists["block"].words) & set(lists["allow"].words if "allow" in lists else ())
    texts = load_texts(code, "wordle")
    assert texts["direction"] == own.file.direction
    for word in (texts["firstExample"]["word"], texts["secondExample"]["word"]):
        assert len(own.alphabet.fold(word)) == usual
    assert load_texts(code, "ladder")["undo"] != texts["cancel"]


def test_every_language_of_the_general_recipe_builds_on_a_sample_of_its_sources(tiny):
    """English and French have their own recipes, and are built in full."""
    tiny.bundled = BUNDLED_DATA
    codes = [code for code in CODES if code not in ("en", "fr")]
    for code in codes:
        tiny.packages.stand_in_for(language(code), listed(code, READ)[::5])
    game = '[games.{0}]\nkind = "wordle"\nlanguage = "{0}"\nlengths = [{1}]\n'
    tiny.configure("".join(game.format(code, usual_length(code)) for code in codes), games=[])
    tiny.build()
    with tiny.open_database(read_only=True) as database:
        for code in codes:
            fold = language(code).alphabet.fold
            dealt = database.sql(f"from game_{code}.wordle_schedule select distinct word").fetchall()
            assert len(dealt) == 14, code
            assert {fold(word) for (word,) in dealt} <= set(map(fold, listed(code)))
            assert f'lang="{code}"' in (tiny.output.site / code / "index.html").read_text("utf-8")


def test_every_licence_is_linked_or_carried():
    for source in SOURCES.values():
        assert source.notice or set(source.licence.split(", ")) <= LICENCE_LINKS.keys(), source.name


@pytest.mark.parametrize(
    ("code", "typed", "word", "shown"),
    [
        ("es", "Año", "año", "AÑO"),
        ("es", "árbol", "arbol", "ARBOL"),
        ("fi", "SÄKKI", "säkki", "SÄKKI"),
        ("pt", "NAÇÃO", "nacao", "NACAO"),
        ("tr", "İNCİR", "incir", "İNCİR"),
        ("tr", "IŞIK", "ışık", "IŞIK"),
        ("de", "größe", "grösse", "GRÖSSE"),
        ("nl", "ĳzer", "ijzer", "IJZER"),
        ("pl", "ŻÓŁĆ", "żółć", "ŻÓŁĆ"),
        ("ru", "Ёлкой", "елкой", "ЕЛКОЙ"),
        ("uk", "їжак", "їжак", "ЇЖАК"),
        ("el", "λόγος", "λογοσ", "ΛΟΓΟΣ"),
        ("he", "לְבָנִים", "לבנימ", "לבנים"),
    ],
)
def test_a_letter_of_the_alphabet_stays_and_any_other_folds(code, typed, word, shown):
    alphabet = language(code).alphabet
    assert (alphabet.fold(typed), alphabet.shown(word)) == (word, shown)


@given(st.lists(st.sampled_from(["a", "ch", "k", "k'", "ng", "x", "x\u0331"]), min_size=1, max_size=8))
def test_a_letter_of_several_characters_is_one_tile(letters):
    alphabet = Alphabet(("a", "ch", "k", "k'", "ng", "x", "x\u0331"))
    word = alphabet.fold("".join(letters).upper().replace("'", "’"))
    assert [alphabet.written(character) for character in word] == letters


@pytest.fixture
def palauan(tiny):
    tiny.configure(GAME, games=[])
    tiny.write("languages/pau/language.toml", PALAUAN)
    tiny.write("languages/pau/words.txt", "chang\nbab\nngor\npizza\nbáb\nblai\n")
    return tiny


def test_an_alphabet_and_a_list_make_a_language(palauan):
    warnings = "\n".join(palauan.build().warnings)
    assert "line 4: pizza (p z)" in warnings
    assert "play alike: bab = báb" in warnings
    with palauan.open_database(read_only=True) as database:
        words = database.sql("from lexicon select word, n_letters order by 1").fetchall()
        assert {word for (word,) in database.sql("from puzzles select word").fetchall()} == {
            "bab",
            "chang",
            "ngor",
        }
    assert words == [("bab", 3), ("blai", 4), ("chang", 3), ("ngor", 3)]
    assert "chang" in palauan.read("schedule/own.csv")


def test_a_hunspell_dictionary_makes_one_too(palauan):
    palauan.write("languages/pau/language.toml", PALAUAN.replace("words.txt", "pau.dic"))
    palauan.write("languages/pau/pau.dic", "2\nba/S\nkot\n")
    palauan.write("languages/pau/pau.aff", "SFX S Y 1\nSFX S 0 s .\n")
    assert palauan.rows("from lexicon select word, exclusion") == [("bas", "inflection"), ("kot", None)]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        (
            "language.toml",
            PALAUAN + 'keyboard = ["a b ch d e i k", "l m o r s t u"]',
            "the keyboard has no key for ng",
        ),
        ("language.toml", PALAUAN.replace("a b", "a a b"), "has 'a' twice"),
        ("language.toml", PALAUAN.replace('dictionary = "words.txt"', ""), "it names no words"),
        ("words.txt", "слово\nкнига\nbab\n", "it is not in this language's alphabet"),
    ],
)
def test_a_mistake_in_a_language_is_named(palauan, name, text, cause):
    palauan.write(f"languages/pau/{name}", text)
    with pytest.raises(UserError, match=cause):
        palauan.build()


def test_an_unread_length_is_refused_until_its_candidates_are_listed(tiny):
    tiny.configure('[games.mots]\nkind = "wordle"\nlanguage = "fr"\nlengths = [5]', games=[])
    write(tiny.bundled / "languages/fr/read.txt", "")
    with pytest.raises(UserError, match=r"(?s)5 letters, and too few were read.*`wordworks candidates mots`"):
        tiny.build()
    with tiny.scope("mots") as scope:
        path, count = write_candidates(scope, load_kind("wordle").candidates, [5])
    listed = [line for line in path.read_text().splitlines() if not line.startswith("#")]
    assert (sorted(listed), count) == (["cœur", "poule", "école", "élève"], 4)
    path.write_text(path.read_text().replace("poule\n", ""))
    assert tiny.column("from wordle_answers select word") == ["coeur", "ecole", "eleve"]


def test_a_russian_list_from_excel_is_read_in_its_own_code_page(tmp_path):
    write(tmp_path / "list.csv", "Слово;Значение\r\nКнига;то, что читают\r\nёлка;дерево\r\n", "cp1251")
    assert wordworks("list", tmp_path / "list.csv", "--language", "ru").stdout == "книга\nелка\n"


def test_suggested_targets_have_the_fair_starts_that_a_game_would(tiny):
    tiny.configure('[games.cacaple]\ntargets = { bain = "🛁", coca = "🥤" }', games=[])
    with tiny.scope("cacaple") as scope:
        ranked = rank_targets(scope.words, 4, DISTANCES)
        played = scope.rows(
            "from ladder_starts select target, count(*) filter (fair), count(*) group by 1 order by 1"
        )
    assert (
        sorted((each.word, each.fair_starts, each.starts) for each in ranked if each.word in ("bain", "coca"))
        == played
    )
    assert [each.fair_starts for each in ranked] == sorted(
        (each.fair_starts for each in ranked), reverse=True
    )


def test_a_page_gets_only_the_font_subsets_that_it_uses(palauan):
    def fonts():
        palauan.build()
        return sorted(path.name.split(".")[0] for path in palauan.output.site.glob("assets/*.woff2"))

    assert fonts() == ["inter"]
    palauan.configure(f'{GAME}\ntitle = "Żółw и λ"', games=[])
    assert fonts() == ["inter", "inter-cyrillic", "inter-greek", "inter-latin-ext"]
    assert json.loads((palauan.output.site / "manifest.webmanifest").read_bytes())["name"] == "Żółw и λ"
