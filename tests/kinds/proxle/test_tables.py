"""Proxle's tables: their quality on the real build, and their behaviour under edits on the tiny one."""

import gzip
import sys
from bisect import bisect_right
from collections import Counter

import pytest

from tests.support.analysts import explain
from tests.support.commands import run
from wordworks.kinds.proxle import calibration
from wordworks.support.errors import UserError


@pytest.mark.parametrize(
    ("word", "near", "far"),
    [
        ("hot", "cold", "hat"),
        ("bird", "eagle", "bind"),
        ("bread", "loaf", "broad"),
        ("chair", "sofa", "chain"),
        ("happy", "glad", "nappy"),
        ("ran", "jog", "ram"),
        ("she", "her", "shy"),
    ],
)
def test_meaning_counts_and_spelling_does_not(query, word, near, far):
    [(to_near, to_far)] = query("select similarity($1, $2), similarity($1, $3)", word, near, far)
    assert to_near > 0.4 > to_far


def test_few_of_the_nearest_words_are_lookalikes(column):
    assert 0 < column("from proxle_neighbours select avg(lookalike::integer) where rank <= 10")[0] < 0.05


def test_the_macro_takes_columns_and_capitals_and_gives_null_for_no_reading(column):
    nearest = (
        "from proxle_vectors select word where base <> 'sea' order by similarity(word, 'SEA') desc limit 1"
    )
    assert column(nearest) == ["ocean"]
    assert column("select similarity('cat', 'zoeal')") == [None]


def test_the_neighbours_are_what_the_macro_gives(query):
    by_macro = """from proxle_common_words select word, similarity('bird', word) as cosine
        where word <> 'bird' order by cosine desc, word limit 60"""
    assert query("from proxle_neighbours select neighbour, similarity where word = 'bird'") == query(by_macro)


def test_inflections_take_their_bases_vector_and_lookalike_words_keep_their_own(query):
    bases = {"dogs": "dog", "ran": "run", "hands": "hand", "men": "man", "are": "be", "went": "go"}
    bases |= {word: word for word in "bed his news seed left boss gas".split()}
    assert dict(query("from proxle_vectors select word, base where word in ?", list(bases))) == bases


def test_values_fit_in_four_bits_and_the_download_in_its_budget(query, real_build):
    assert query("from proxle_vectors select min(list_min(vector)), max(list_max(vector))") == [(-7, 7)]
    [meaning], [days] = (real_build.glob(f"site/assets/{name}.*.json") for name in ("meaning", "proxle-days"))
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in (meaning, days)) < 600_000


def test_answers_are_plenty_defined_and_curated(column):
    answers = set(column("from proxle_answers select word"))
    assert len(answers) >= 1200
    assert {"bird", "hot", "word", "heart"} <= answers
    assert answers <= set(column("from definitions select word"))
    assert not answers & set(column("from exclusions select word where language = 'en'"))
    assert not answers & set("john harry hands the which would very being using given worse set".split())


def test_no_blocked_word_can_be_shown(column):
    assert column("from proxle_common_words join words using (word) select word where blocked") == []


def test_relatives_are_marked(query):
    marked = "from proxle_neighbours select relative where word = ? and neighbour = ?"
    assert query(marked, "sing", "song") == query(marked, "hot", "heat") == [(True,)]
    assert query(marked, "hot", "cold") == [(False,)]


def test_the_schedule_repeats_no_answer_and_uses_every_place(query):
    rows = query("from proxle_schedule select day::text, word, slot, withdrawn order by number")
    assert (rows[0][0], rows[-1][0]) == ("2026-01-01", "2028-12-31")
    assert len({word for _, word, _, _ in rows}) == len(rows)
    assert {withdrawn for *_, withdrawn in rows} == {None}
    assert {(len(word), slot) for _, word, slot, _ in rows} == {
        (3, 0),
        (3, 1),
        (3, 2),
        (4, 0),
        (4, 1),
        (5, 0),
    }


def test_temperatures_run_from_0_to_99_and_never_fall(query):
    temperatures, cosines = zip(*query("from proxle_scale"), strict=True)
    assert temperatures == tuple(range(1, 100))
    assert list(cosines) == sorted(set(cosines))
    assert -1 < cosines[0] < cosines[-1] < 1


def test_unrelated_words_feel_cold(column):
    cosines = column("from proxle_common_words select similarity('chair', word)")
    scale = column("from proxle_scale select least_cosine")
    labels = Counter(calibration.label(bisect_right(scale, cosine)) for cosine in cosines)
    assert labels["Freezing"] + labels["Cold"] > 0.9 * len(cosines)


def test_a_pair_is_described(real_build):
    assert "Temperature  99% (Burning)" in explain(real_build, "DOG", "dogs")
    assert explain(real_build, "dog", "dog").endswith("Temperature  100% (Found)")
    assert explain(real_build, "dog", "zoeal").startswith("ZOEAL has no reading")


def test_an_added_word_is_placed_by_its_definition_and_moves_no_other(tiny):
    before = dict(tiny.rows("from proxle_vectors select word, vector"))
    tiny.write("languages/en/add.txt", "zorse\nzorb")
    tiny.write("languages/en/remove.txt", "soup")
    tiny.write("languages/en/definitions.csv", "word,definition\nzorse,a cross between horses and zebras\n")
    after = dict(tiny.rows("from proxle_vectors select word, vector"))
    nearest = (
        "from proxle_vectors select word order by list_cosine_similarity(vector, {}::float[]) desc limit 2"
    )
    assert tiny.column(nearest.format(after.pop("zorse"))) == ["zorse", "horse"]
    assert before.pop("soup")
    assert after == before


def test_a_pinned_word_without_a_vector_is_played_by_its_colours(tiny):
    tiny.configure('[languages.en]\nanswers = "mine.txt"', games=["proxle"])
    tiny.write("mine.txt", "cat\nzorb")
    tiny.write("schedule/proxle.csv", "day,word,slot\n2027-01-03,zorb,0\n")
    assert any("ZORB has no vector" in warning for warning in tiny.build().warnings)


def test_new_words_have_readings(column):
    assert column("select similarity('vlog', 'blog') > 0.4 and similarity('noob', 'game') > 0.2") == [True]


def test_two_answers_share_the_days(tiny):
    tiny.configure('[languages.en]\nanswers = "mine.txt"')
    tiny.write("mine.txt", "cat\nwhale\npenguin")
    tiny.update()
    rows = tiny.rows("from proxle_schedule select word, withdrawn order by day")
    assert Counter(rows) == {("cat", None): 7, ("whale", None): 7}


@pytest.mark.parametrize("name", ["languages/en/block.txt", "proxle/unsuitable.txt", "proxle/vague.txt"])
def test_striking_an_answer_changes_only_its_day(tiny, name):
    tiny.update()
    [(day, word)] = tiny.rows("from proxle_schedule select day, word order by day desc limit 1")
    tiny.write(name, word)
    assert [slot.day for slot in tiny.update()["proxle"].replaced] == [day]


@pytest.mark.parametrize(
    ("cells", "reason"),
    [
        ("heart,1", "HEART needs a slot from 0 to 0"),
        ("cat,x", "CAT needs a slot from 0 to 2"),
        ("rabbit,0", "RABBIT does not have 3 to 5 letters"),
        ("zzz,0", "ZZZ is not in the dictionary"),
        ("dogs,0", r"DOGS cannot be an answer \(inflection\)"),
    ],
)
def test_a_pin_that_cannot_be_played_is_refused(tiny, cells, reason):
    tiny.update()
    tiny.write("schedule/proxle.csv", tiny.read("schedule/proxle.csv") + f"2027-01-03,{cells}\n")
    with pytest.raises(UserError, match=f"2027-01-03: {reason}"):
        tiny.build()


def test_other_commands_do_not_import_slow_libraries():
    script = "import sys, wordworks.kinds.kind; wordworks.kinds.kind.analyses(); print(*sys.modules)"
    imported = set(run(sys.executable, "-c", script).stdout.split())
    assert "wordworks.kinds.proxle.kind" in imported
    assert not imported & {"numpy", "pandas", "openpyxl"}
