import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordworks.kinds.wordle.solver import colourings, solve
from wordworks.support.errors import UserError


def colouring(guess, answer):
    spare = [letter for letter, typed in zip(answer, guess, strict=True) if letter != typed]
    number = 0
    for typed, letter in zip(guess, answer, strict=True):
        present = typed != letter and typed in spare
        if present:
            spare.remove(typed)
        number = 3 * number + 2 * (typed == letter) + present
    return number


@given(st.integers(4, 10).flatmap(lambda n: st.lists(st.text("abc", min_size=n, max_size=n), min_size=1)))
def test_the_solver_colours_as_the_rules_do(words):
    assert colourings(words, words).tolist() == [
        [colouring(guess, answer) for answer in words] for guess in words
    ]


def test_the_solver_ranks_openers_and_counts_guesses():
    solutions = {word: rest for word, *rest in solve(["batch", "clamp", "latch", "match", "patch"])}
    assert solutions["clamp"] == [1, 5, 1.0, 1, 1, 1.8]
    assert solutions["batch"][1:5] == [3, 2.2, 2, 1]


def test_regular_forms_are_added_where_the_part_of_speech_allows(tiny):
    added = set(tiny.column("from wordle_guesses select word where not in_dictionary"))
    assert {"encodings", "doorknobs", "encoded", "stopping", "taking"} <= added
    assert not {"quicklys", "quicklies", "taked", "stoped", "handses", "trues"} & added


def test_own_answers_replace_ours_and_a_tiny_list_still_makes_a_site(tiny):
    tiny.configure('[languages.en]\nanswers = "mine.csv"')
    tiny.write("languages/en/familiar.txt", "heart")
    tiny.write("mine.csv", "word,count\nZorbs,3\nChina,2\ndamn,1\n")
    built = tiny.build()
    site, remarks = built.site, "\n".join(built.warnings)
    assert "lift a block): DAMN" in remarks
    assert "can give one): ZORBS" in remarks
    assert tiny.column("from wordle_answers select word") == ["china", "zorbs"]
    assert set(tiny.column("from wordle_schedule select word")) == {"china", "zorbs"}
    assert b'<option value="4"' not in site.files["wordle/index.html"]


def test_a_list_with_no_answer_is_a_clear_error(tiny):
    tiny.configure('[languages.en]\nanswers = "mine.txt"')
    tiny.write("mine.txt", "cat")
    with pytest.raises(UserError, match=r"has no puzzles.*\nSet lengths = \[3\]"):
        tiny.build()


def test_the_real_guesses(column):
    words = ["backdoors", "encodings", "quicklys", "taked"]
    assert column("from wordle_guesses select word where word in ? order by word", words) == words[:2]
    assert column("from words where word = 'encodings'") == []


def test_the_real_answers(query, column):
    counts = dict(query("from wordle_answers select n_letters, count(*) group by 1"))
    assert sorted(counts) == list(range(4, 11))
    assert min(counts.values()) >= 1100
    unfit = ["john", "harry", "hands", "walked", "children", "murder", "whore", "suicide"]
    assert column("from wordle_answers where word in ?", unfit) == []
    assert column("from wordle_answers anti join definitions using (word)") == []
    assert column("from wordle_schedule select word group by word having count(*) > 1") == []
    assert column("from wordle_schedule select distinct withdrawn") == [None]


@pytest.mark.parametrize(("word", "sign"), [("tiger", "feline"), ("whale", "mammal"), ("turtle", "reptile")])
def test_the_real_definitions_have_the_expected_sense(column, word, sign):
    assert sign in column("from definitions select definition where word = ? order by rank", word)[0]
    assert column("from wordle_themes select theme where word = ?", word) == ["animals"]


def test_an_ing_form_is_an_answer_only_if_it_is_a_word_in_its_own_right(column):
    words = ["building", "dazzling", "duckling", "falsifying", "seeping"]
    assert column("from wordle_answers select word where word in ? order by word", words) == words[:3]
