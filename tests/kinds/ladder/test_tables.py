from collections import Counter, deque
from datetime import date
from statistics import mean
from string import ascii_lowercase

import pytest

from wordworks.support.errors import UserError


def distances_from(target, words):
    distances, queue = {target: 0}, deque([target])
    while queue:
        word = queue.popleft()
        for other in (word[:at] + letter + word[at + 1 :] for at in range(4) for letter in ascii_lowercase):
            if other in words and other not in distances:
                distances[other] = distances[word] + 1
                queue.append(other)
    return distances


def test_words_are_folded_before_they_are_counted(tiny):
    spellings = dict(tiny.rows("from french_words select word, spellings"))
    assert (spellings["oeuf"], spellings["faux"], spellings["pate"]) == (["œuf"], ["faux"], ["pâte", "pâté"])
    assert all(len(word) == 4 and word.isalpha() for word in spellings)


def test_obscure_compulsory_words_are_found_and_count_as_fair(tiny):
    assert tiny.rows("from ladder_targets select target, gateways") == [
        ("caca", []),
        ("vomi", ["kami", "komi"]),
    ]
    assert tiny.rows("from ladder_starts select distance, fair where target = 'vomi' and word = 'rame'") == [
        (4, True)
    ]


def test_a_second_way_in_means_no_gateway(tiny):
    tiny.write("languages/fr/add.txt", "romi")
    assert tiny.column("from ladder_targets select gateways") == [[], []]


def test_a_start_is_unfair_if_every_shortest_path_has_an_obscure_word(tiny):
    fair = "from ladder_starts select fair where target = 'caca' and word = 'bols'"
    assert tiny.column(fair) == [True]
    tiny.write("languages/fr/obscure.txt", "cola")
    assert tiny.column(fair) == [False]


def test_targets_are_never_blocked(tiny):
    assert tiny.column("from french_words select word where blocked") == ["pute"]


def test_a_target_that_reaches_too_little_fails_the_build(tiny):
    tiny.update()
    tiny.write("languages/fr/remove.txt", "komi")
    with pytest.raises(UserError, match=r"reach too little.*\n.*\n +vomi +1 "):
        tiny.build()


def test_the_real_words_are_clean(query):
    words = dict(query("from french_words select word, spellings"))
    assert {"oeuf", "vrai", "faux", "blog", "wifi", "ordi"} <= set(words)
    assert not {"coeur", "mlle", "bcbg", "zzzz", "janv", "mary", "city"} & set(words)
    assert {"pâte", "pâté"} <= set(words["pate"])
    assert query("from ladder_targets select gateways where target = 'vomi'") == [(["kami", "komi"],)]
    assert query("from ladder_starts select count(*) >= 1000 where target = 'caca'") == [(True,)]


@pytest.mark.parametrize("target", ["caca", "pipi", "vomi"])
def test_distances_and_pars_equal_an_independent_search(query, column, target):
    distances = distances_from(target, set(column("from french_words select word")))
    assert dict(query("from ladder_distances select word, distance where target = ?", target)) == distances
    known = "from french_words select word where recognisable or word in (from ladder_targets select unnest(gateways) where target = ?)"  # noqa: E501
    fair_distances = distances_from(target, set(column(known, target)))
    for day, word, par in query("from ladder_schedule select day, word, par where target = ?", target):
        assert distances[word] == par
        # Earlier days were published while literary tenses still counted as well known.
        assert day < date(2027, 2, 1) or fair_distances[word] == par


def test_the_real_schedule_is_varied_and_kind(query):
    rows = query(
        "from ladder_schedule join french_words using (word) select day, target, word, par, zipf order by day"
    )
    assert (rows[0][0], rows[-1][0]) == (date(2026, 1, 1), date(2028, 12, 31))
    assert len({row[1:3] for row in rows[-365:]}) == 365
    assert Counter(day.weekday() for day, target, *_ in rows if target == "vomi") == {5: 157}
    assert mean(4 <= row[3] <= 6 for row in rows) > 0.8
    first_year = {row for row in rows if 0 <= (row[0] - date(2026, 12, 20)).days < 365}
    assert mean(row[4] for row in first_year) > mean(row[4] for row in set(rows) - first_year) + 0.5


@pytest.mark.parametrize(
    ("target", "message"), [("aber", "Words that reach it: 0"), ("zzzz", "is not a word")]
)
def test_a_target_that_cannot_be_scheduled_says_why(tiny, target, message):
    tiny.configure(f'[games.cacaple]\ntargets = {{ {target} = "x" }}')
    with pytest.raises(UserError, match=message):
        tiny.update()


def test_the_help_and_the_hub_show_the_sites_own_target(tiny):
    tiny.configure('[games.cacaple]\ntargets = { pois = "x" }\nmin_distance = 2')
    files = tiny.build().site.files
    [dialogs] = [content.decode() for name, content in files.items() if "cacaple-later" in name]
    assert ", POIS" in dialogs
    assert ", CACA" not in dialogs
