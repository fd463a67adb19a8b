import pytest

from tests.support.commands import ROOT
from wordworks.support.errors import UserError


def test_each_word_is_excluded_for_its_first_reason(tiny):
    reasons = dict(tiny.rows("from lexicon select word, exclusion"))
    expected = {
        "damn": "blocked",
        "damned": "blocked",
        "china": "name",
        "hands": "inflection",
        "stopped": "inflection",
        "took": "inflection",
        "quaich": "rare",
        "which": "undefined",
        "heart": None,
    }
    assert {word: reasons.get(word) for word in expected} == expected


def test_words_that_look_like_values_stay_words(tiny):
    words = set(tiny.column("from wordnik"))
    assert {"null", "nan", "true"} <= words
    assert not {"a", "dog's", "paris", None} & words


def test_own_lists_change_the_dictionary(tiny):
    lists = {
        "add": "Zorb",
        "remove": "cat",
        "block": "dog",
        "allow": "damn",
        "names": "heart",
        "familiar": "china",
    }
    for name, word in lists.items():
        tiny.write(f"languages/en/{name}.txt", word)
    rows = dict(tiny.rows("from lexicon select word, exclusion"))
    assert "cat" not in rows
    words = ["zorb", "dog", "dogs", "damn", "heart", "china"]
    assert [rows[word] for word in words] == ["rare", "blocked", "blocked", None, "name", None]


def test_listed_inflections_and_variants_are_no_answers_but_stay_everyday(tiny):
    tiny.write("languages/en/inflections.txt", "bread")
    tiny.write("languages/en/variants.txt", "horse")
    query = "from words join lexicon using (word) select exclusion, everyday where word in ('bread', 'horse')"
    assert sorted(tiny.rows(query)) == [("inflection", True), ("variant", True)]


def test_a_misnamed_list_gets_a_warning(tiny):
    tiny.write("languages/en/blocked.txt", "dog")
    assert any('Did you mean "block.txt"?' in warning for warning in tiny.build().warnings)


def test_an_own_dictionary_is_taken_as_it_is(tiny):
    tiny.configure('[languages.en]\ndictionary = "mine.txt"')
    tiny.write("mine.txt", '"p"\n"pop"\n"pear"\n')
    assert tiny.column("from valid_words select word where id = 1") == ["p", "pop"]


def test_the_bundled_lists_leave_an_own_dictionary_as_it_is(tiny):
    for name in ("add", "remove", "supplement"):
        tiny.write(
            f"languages/en/{name}.txt", (ROOT / f"data/languages/en/{name}.txt").read_text(encoding="utf-8")
        )
    assert "sudoku" in tiny.column("from wordnik")
    tiny.configure('[languages.en]\ndictionary = "mine.txt"')
    tiny.write("mine.txt", "pop\nwhizes")
    assert tiny.column("from wordnik") == ["pop", "whizes"]


def test_thin_counts_give_way_to_the_animal(tiny):
    rows = tiny.rows("from definitions select word, definition where word in ('tiger', 'china') and rank = 1")
    assert rows == [("china", "fine dishes"), ("tiger", "a large striped cat")]


def test_a_maintainer_picks_a_sense_or_writes_one(tiny):
    rows = 'tiger,noun,1\nTiger,Noun,"a cat, <b>big</b>"\nwhich,pronoun,what one'
    tiny.write("languages/en/definitions.csv", f"word,part_of_speech,definition\n{rows}")
    assert tiny.column("from definitions select definition where word in ('tiger', 'which')") == [
        "a fierce person",
        "a cat, <b>big</b>",
        "what one",
    ]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("tiger,noun,7", "senses_exist"),
        ("tiger,nuon,1", 'Did you mean "noun"'),
        ("tiger,noun,big, striped", "double quotes"),
        ("tiger,noun", "no definition"),
        ("big cat,noun,1", "not a single word"),
    ],
)
def test_a_wrong_definition_stops_the_build(tiny, row, message):
    tiny.write("languages/en/definitions.csv", f"word,part_of_speech,definition\n{row}")
    with pytest.raises(UserError, match=message):
        tiny.build()


def test_modern_and_regularly_formed_words_are_valid_but_derived_ones_are_never_offered(column):
    words = set(column("from words select word"))
    assert {"counterproductively", "cyberbullying", "livestreaming"} <= words
    assert not {"revelent", "definately", "unfortunatly"} & words
    offered = (
        "from wordle_answers select word union from round_stats select unnest([longest, longest_everyday])"
    )
    assert "counterproductively" not in column(offered)


@pytest.mark.parametrize(
    ("theme", "misfits"),
    [("nature", {"tartar", "ribbon", "effect"}), ("animals", {"kelp"}), ("food", {"dowdy"})],
)
def test_a_theme_deals_no_misfit(column, theme, misfits):
    themed = set(column("from wordle_themes select word where theme = ?", theme))
    assert len(themed) > 100
    assert not themed & misfits


def test_a_word_that_we_define_keeps_its_theme(column):
    food = set(column("from wordle_themes select word where theme = 'food'"))
    assert {"carrot", "lettuce", "peanut"} <= food


@pytest.mark.parametrize(
    ("word", "unmeant"), [("sulky", "vehicle"), ("spat", "oyster"), ("cyclops", "copepod")]
)
def test_an_answer_is_defined_by_the_sense_that_people_mean(column, word, unmeant):
    shown = column(
        "from definitions semi join wordle_answers using (word) select definition where word = ?", word
    )
    assert unmeant not in " ".join(shown)
