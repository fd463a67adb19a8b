"""French as a whole language."""

import pytest


def test_lemmas_of_every_length_are_answers_with_their_spellings(tiny):
    rows = tiny.rows("from lexicon select word, spelling, exclusion", "cacaple")
    found = {word: (spelling, exclusion) for word, spelling, exclusion in rows}
    assert found["eleve"] == ("élève", None)
    assert found["coeur"] == ("cœur", None)
    assert (found["poule"][1], found["poules"][1], found["pute"][1]) == (None, "inflection", "blocked")
    assert (found["cava"][1], found["aber"][1]) == ("unattested", "rare")
    assert "nan" in found


def test_an_added_word_of_any_length_is_accepted_and_a_familiar_one_is_an_answer(tiny):
    tiny.write("languages/fr/add.txt", "Émoji\nélevé\nkiffe")
    tiny.write("languages/fr/familiar.txt", "émoji")
    sql = "from lexicon select spellings, exclusion where word in ('emoji', 'eleve', 'kiffe') order by word"
    assert tiny.rows(sql, "cacaple") == [
        (["élevé", "élève"], None),
        (["émoji"], None),
        (["kiffe"], "unattested"),
    ]


@pytest.mark.parametrize("length", range(4, 8))
def test_the_real_answers_are_plenty(column, length):
    sql = "from lexicon select count(*) where language = 'fr' and n_letters = ? and exclusion is null"
    assert column(sql, length)[0] >= (550 if length == 4 else 1000)


def test_the_real_answers_are_fair(query):
    words = "ecole maison chanter coeur plume maisons chante pute violer notre paris".split()
    sql = (
        "from lexicon select spelling where language = 'fr' and word in ? and exclusion is null order by word"
    )
    assert query(sql, words) == [("chanter",), ("cœur",), ("école",), ("maison",), ("plume",)]


def test_informal_words_and_settled_loans_are_words(column):
    assert {"demo", "smic", "slam", "teuf"} <= set(column("from french_words select word"))


def test_a_literary_tense_is_little_known(column):
    little_known = set(column("from french_words select word where not recognisable"))
    assert {"laca", "cala", "casa", "cava"} <= little_known


def test_the_days_dealt_again_can_be_solved_in_familiar_words_and_rest_a_year(query):
    days = """from ladder_schedule left join ladder_starts using (target, word)
        select day, fair, day - lag(day) over (partition by target, word order by day) as rest"""
    [(fair, rest)] = query(
        f"from ({days}) select avg(coalesce(fair, false)::int), min(rest) where day >= '2027-02-01'"
    )
    assert fair >= 0.9
    assert rest >= 365


def test_inflections_are_blocked_and_names_are_not_well_known(query):
    sql = "from language_fr.lexicon select word, blocked, recognisable where word in ('prostituees', 'suez')"
    assert sorted(query(sql)) == [("prostituees", True, False), ("suez", False, False)]
