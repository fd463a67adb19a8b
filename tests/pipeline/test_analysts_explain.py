"""`wordworks explain`."""

import re
from itertools import pairwise

import pytest

from tests.support.analysts import explain
from tests.support.commands import wordworks
from wordworks.support.errors import UserError


def test_case_and_accents_fold_and_both_languages_answer(real_build):
    text = wordworks("explain", "PÂTÉ", "--db", real_build).stdout
    assert re.search(r"PATE in English\n +From +word-list.*PATE in French.*pâte, pâté", text, re.S)
    assert "OEUF in French" in explain(real_build, "Œuf")


def test_an_answer_has_its_frequency_and_days(real_build, query):
    [(word, zipf, day, number)] = query(
        "from wordle_schedule join words using (word) select word, zipf, day, number order by day desc, word limit 1"
    )
    text = explain(real_build, word)
    for fact in (f"zipf {zipf:g}:", "accepted, and an answer", f"scheduled on {day}, puzzle {number}"):
        assert fact in text


@pytest.mark.parametrize(
    ("word", "fact"),
    [
        ("tigers", "no (inflection)"),
        ("quaich", "at least 2.5 (languages.en.min_zipf)"),
        ("cat", "not accepted: it takes 4 to 10 letters"),
        ("komi", "1 step from VOMI; a gateway"),
        ("caca", "it is a target"),
    ],
)
def test_it_says_why(real_build, word, fact):
    assert fact in explain(real_build, word)


@pytest.mark.parametrize(
    ("example", "fact"),
    [
        ("from wordle_guesses select word where not in_dictionary", "only Wordle accepts it"),
        ("from words select word where blocked", "no (blocked)"),
        ("from french_words anti join ladder_edges using (word) select word", "cannot reach CACA"),
        ("from ladder_starts select word where not fair", "not a fair start"),
        ("from round_stats select longest where id = 1", "a longest answer to round 1 "),
    ],
)
def test_each_kind_of_word_is_told_apart(real_build, column, example, fact):
    [word] = column(f"{example} order by 1 limit 1")
    assert fact in explain(real_build, word)


def test_a_start_has_its_day_and_a_real_shortest_ladder(real_build, query, column):
    [(day, target, word, par)] = query(
        "from ladder_schedule select day, target, word, par order by par desc, day limit 1"
    )
    text = explain(real_build, word)
    assert f"{par} steps from {target.upper()}; a fair start" in text
    assert f"scheduled on {day}" in text
    path = re.search(rf"{word.upper()} → .*{target.upper()}$", text, re.M)[0].lower().split(" → ")
    assert len(path) == par + 1
    assert set(pairwise(path)) <= set(query("from ladder_edges"))
    assert not set(path) & set(column("from french_words select word where blocked"))


def test_an_unknown_word_gets_near_words_but_no_blocked_one(real_build, column):
    assert re.search(
        r"not in this build.*Nearest in spelling: BECAUSE.*add\.txt", explain(real_build, "becuase"), re.S
    )
    [blocked] = column("from words select word where blocked and n_letters > 6 order by zipf desc limit 1")
    assert not re.search(rf"\b{blocked.upper()}\b", explain(real_build, blocked + "q"))


@pytest.mark.parametrize("text", ["", "it's", "two words", "猫"])
def test_what_cannot_be_a_word_is_refused(real_build, text):
    with pytest.raises(UserError, match="letters only"):
        explain(real_build, text)
