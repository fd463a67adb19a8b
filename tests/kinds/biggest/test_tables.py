import csv
import re
import shutil
import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.alphabets import ALPHABETS
from tests.support.commands import wordworks
from wordworks.cli.opening import SiteOpener
from wordworks.kinds.biggest import suggest
from wordworks.kinds.biggest.catalogue import KINDS, Round
from wordworks.kinds.biggest.conditions import Constraints
from wordworks.kinds.biggest.raw_pattern import check_pattern
from wordworks.kinds.biggest.suggest import suggest_rounds
from wordworks.site.texts import load_texts
from wordworks.support.errors import UserError
from wordworks.support.locations import BUNDLED_DATA

ENGLISH = ALPHABETS["en"]
MAKERS = {code: Constraints(ALPHABETS[code], load_texts(code, "biggest")) for code in ("en", "fr", "de")}


def ids_in(path):
    return [entry["id"] for entry in tomllib.loads(path.read_text(encoding="utf-8"))["round"]]


def has_in_order(word, letters):
    rest = iter(word)
    return all(letter in rest for letter in letters)


MEANINGS = {
    "starts_with": str.startswith,
    "ends_with": str.endswith,
    "contains": str.__contains__,
    "in_sequence": has_in_order,
    "only_uses": lambda word, letters: set(word) <= set(letters),
    "avoids": lambda word, letters: not set(word) & set(letters),
    "uses_all": lambda word, letters: all(word.count(c) >= letters.count(c) for c in letters),
}
FIRST_THIRTEEN = {
    "ends with p": lambda w: w.endswith("p"),
    "starts and ends with p": lambda w: w[0] == w[-1] == "p",
    "has the letters dog in sequence": lambda w: has_in_order(w, "dog"),
    "starts with the letters OVER": lambda w: w.startswith("over"),
    "ends with the letters OVER": lambda w: w.endswith("over"),
    "all vowels are As": lambda w: not set(w) & set("eiouy"),
    "only uses QWERTY": lambda w: set(w) <= set("qwerty"),
    "can be typed only using your left hand": lambda w: set(w) <= set("qwertasdfgzxcvb"),
    "has exactly two Cs": lambda w: w.count("c") == 2,
    "has the letters ABC in any order": lambda w: set("abc") <= set(w),
    "no s no t no e no a": lambda w: not set(w) & set("stea"),
    "starts with HI": lambda w: w.startswith("hi"),
    "contains EVE": lambda w: "eve" in w,
}
short = st.text("abc", min_size=1, max_size=3)


@given(st.dictionaries(st.sampled_from(list(MEANINGS)), short, max_size=2), st.integers(0, 2), st.data())
def test_patterns_mean_what_was_declared(declared, times, data):
    counts = {"has_exactly": {"a": times or 1}} if times or not declared else {}
    declaration = Round.model_validate({"id": 1, **declared, **counts}, context=ENGLISH)
    patterns = [c.pattern for part in declaration.constraints(MAKERS["en"]) for c in part.conditions]
    for word in data.draw(st.lists(st.text("abc", min_size=1, max_size=6), min_size=20)):
        expected = all(MEANINGS[kind](word, letters) for kind, letters in declared.items())
        expected &= not counts or word.count("a") == counts["has_exactly"]["a"]
        assert all(re.fullmatch(pattern, word) for pattern in patterns) == expected


def test_the_rest_follows_from_the_declaration(tiny):
    tiny.write("rounds.toml", '[[round]]\nid = 7\nstarts_with = "H"\navoids = "se"')
    assert tiny.rows("from rounds select rule, prompt, highlight, unselectable_keys, examples, needs") == [
        (
            "starts with H and has no S or E",
            "that starts with H and has no S or E",
            ["h"],
            ["e", "s"],
            ["hand", "hill"],
            ["Must start with H", "Cannot use S or E"],
        )
    ]


@pytest.mark.parametrize(
    ("code", "declared", "prompt", "fits", "misses"),
    [
        (
            "fr",
            {"starts_with": "É", "avoids": "a"},
            "qui commence par E et ne contient pas de A",
            "ecole",
            "etat",
        ),
        (
            "de",
            {"ends_with": "ß", "has_exactly": {"ü": 1}},
            "das auf SS endet und genau ein Ü enthält",
            "süss",
            "fuss",
        ),
        ("de", {"pattern": "[^äöü]*ß", "prompt": "ohne Umlaut"}, "ohne Umlaut", "fuss", "süss"),
    ],
)
def test_a_round_is_in_its_languages_letters_and_words(code, declared, prompt, fits, misses):
    _, _, worded, _, patterns, *_ = Round.model_validate({"id": 1} | declared, context=ALPHABETS[code]).row(
        MAKERS[code]
    )
    assert worded == prompt
    assert [all(re.fullmatch(each, word) for each in patterns) for word in (fits, misses)] == [True, False]


def test_quotes_in_a_rule_stay_text(tiny):
    tiny.write(
        "rounds.toml", "[[round]]\nid = 1\nrule = \"'); drop table words; --\"\npattern = '^c(at|ow)$'"
    )
    assert tiny.rows("from valid_words") == [(1, "'); drop table words; --", "cat", 3)]


@pytest.mark.parametrize(
    ("declaration", "message"),
    [
        ('id = 9\nstarts_with = "zz"', r"No word fits.*\n.*\n +9 +starts with ZZ"),
        ('id = 9\nends_with = "p"\nexamples = ["cat"]', "9 +ends with P +cat +does not fit"),
        ('id = 9\nends_with = "p"\nexamples = ["zap"]', "zap +not in the dictionary"),
        ('id = 9\nends_with = "n"\nexamples = ["damn"]', "damn +blocked"),
        ('id = 9\nends_with = "p"\nunselectable_keys = "u"', r"disable a key.*\n.*\n +9 +ends with P +pump"),
        ('id = 1\nends_with = "t"', "2 rounds have the id 1"),
        ("id = 9", "round 9 needs at least one of"),
        ('id = 9\nstart_with = "a"', r'line 7: unknown key.*\nDid you mean "starts_with"'),
        ('id = 9\ncontains = "a b"', "letters of the game's alphabet"),
        ('id = 9\npattern = "a.*"', "needs a prompt"),
        ('id = 9\npattern = "ing$"\nprompt = "x"', "matches the whole word, so write"),
        ('id = 9\npattern = "^un"\nprompt = "x"', "matches the whole word, so write"),
    ],
)
def test_a_bad_round_is_refused_by_name(tiny, declaration, message):
    tiny.update()
    tiny.write("rounds.toml", f'[[round]]\nid = 1\nends_with = "p"\n\n[[round]]\n{declaration}')
    with pytest.raises(UserError, match=message):
        tiny.build()


@pytest.mark.parametrize(
    "pattern",
    ["(a+)+b", "(a|a)*b", "(.*)*x", ".*" * 8 + "x", "(a?){30}", "(?=a).*", r"(.)\1", r"\w+", "[[:alpha:]]", "a{,2}",
     "a++", "(?i)a", "[z-a]", "(a", "a)", "[]", "a{3,2}", "A", "", "a{01}"],
)  # fmt: skip
def test_slow_or_unportable_patterns_are_refused(pattern):
    with pytest.raises(ValueError, match=r"hang|portable|count|characters"):
        check_pattern(pattern, ENGLISH)


@pytest.mark.parametrize(
    "pattern", ["([^aeiou][aeiou])+", ".*(aa|ee|oo).*", "[a-m]{3,}", ".*a.*e.*i.*", "(?:un|re).+"]
)
def test_plain_patterns_are_admitted(pattern):
    assert check_pattern(pattern, ENGLISH) == pattern


@pytest.mark.parametrize(("id_", "rule"), list(enumerate(FIRST_THIRTEEN, start=1)))
def test_the_first_thirteen_rounds_on_the_real_dictionary(column, id_, rule):
    expected = [word for word in column("from wordnik order by word") if FIRST_THIRTEEN[rule](word)]
    assert (
        column("from valid_words select word where id = ? and rule = ? order by word", id_, rule) == expected
    )


def test_valid_words_is_stored_by_round_so_that_one_round_is_quick_to_read(column):
    assert column("from valid_words select id < lag(id) over (order by rowid) as falls qualify falls") == []


def test_the_real_catalogue_is_large_and_varied_with_fair_examples(query, column):
    kinds = dict(query("from rounds select kind, count(*) group by kind"))
    assert sum(kinds.values()) >= 500
    assert set(kinds) == {*KINDS, "combination"}
    unfair = """from rounds join round_stats using (id) select rule
        where len(examples) <> 3 or list_max([length(e) for e in examples]) > least(8, length(longest) - 3)"""
    assert column(unfair) == []
    assert (
        column(
            "from (from rounds select unnest(examples) as word) join words using (word) where not everyday"
        )
        == []
    )
    assert query("from rounds select examples where id = 12") == [(["hit", "hint", "hill"],)]


def test_real_days_go_from_easy_to_hard_and_rounds_rest_for_90_days(column):
    days = "from rounds_schedule join rounds using (id) join round_stats using (id)"
    gaps = column(f"{days} select day - lag(day) over (partition by id order by day)")
    assert min(gap for gap in gaps if gap is not None) > 90
    # Earlier days had begun when the everyday words were last counted.
    falls = "select difficulty < lag(difficulty) over (partition by day order by position) where day > '2027-01-02'"
    assert not any(column(f"{days} {falls}"))
    assert min(column(f"{days} select count(distinct kind) group by day")) >= 3


def test_suggestions_are_new_rounds_that_the_build_accepts(tmp_path):
    data = shutil.copytree(BUNDLED_DATA, tmp_path / "data")
    (data / "rounds.toml").write_text('remove = "all"\n[[round]]\nid = 40\nstarts_with = "over"\n')
    with SiteOpener().game(data, "biggest", None) as scope:
        suggestions = suggest_rounds(scope, 12, seed=1, tries=8)
    with (data / "rounds.toml").open("a") as stream:
        stream.writelines(suggestion.as_toml() for suggestion in suggestions)
    rows = list(csv.DictReader(wordworks("rounds", "export", cwd=tmp_path).stdout.splitlines()))
    assert list(rows[0]) == ["id", "rule", "word", "n_letters"]
    order = [(int(row["id"]), -int(row["n_letters"])) for row in rows]
    assert order == sorted(order)
    assert {id_ for id_, _ in order} == {40, *range(suggestions[0].id, suggestions[0].id + 12)}
    assert suggestions[0].id > max(ids_in(BUNDLED_DATA / "rounds.toml"))
    assert len({next(iter(each.declaration)) for each in suggestions}) >= 5


def test_a_lookalike_of_an_existing_round_is_not_suggested(tmp_path, monkeypatch):
    data = shutil.copytree(BUNDLED_DATA, tmp_path / "data")
    (data / "rounds.toml").write_text('remove = "all"\n[[round]]\nid = 1\nends_with = "ight"\n')
    with SiteOpener().game(data, "biggest", None) as scope:
        monkeypatch.setattr(
            suggest, "_sample_ideas", lambda *_: [("a", {"ends_with": x}) for x in ("ght", "ock", "s")]
        )
        assert [s.declaration for s in suggest_rounds(scope, 3, seed=1)] == [{"ends_with": "ock"}]
