"""A site's folder over the bundled data."""

import shutil

import pytest

from tests.support.corpus import write
from wordworks.support.errors import UserError

HEADER = "word,part_of_speech,definition\n"


def exclusions(tiny, *words):
    found = dict(tiny.rows("from lexicon select word, coalesce(exclusion, 'fit')"))
    return [found.get(word) for word in words]


@pytest.fixture
def curated(tiny):
    for name, text in {"block": "dog\nhorse", "obscure": "pump", "remove": "soup"}.items():
        write(tiny.bundled / f"languages/en/{name}.txt", text)
    write(
        tiny.bundled / "languages/en/definitions.csv",
        f"{HEADER}tiger,noun,our first\ntiger,noun,our second\ncat,noun,ours",
    )
    return tiny


def test_a_sites_list_adds_to_ours_and_deleting_it_changes_nothing_of_ours(curated):
    curated.write("languages/en/block.txt", "whale")
    assert exclusions(curated, "dog", "whale") == ["blocked", "blocked"]
    shutil.rmtree(curated.data / "languages")
    assert exclusions(curated, "dog", "whale") == ["blocked", "fit"]


@pytest.mark.parametrize(
    "text", ["-Horse", "# mine\nwhale\n-horse\n", '"-horse"\r\n', "word\n-horse\nwhale", '["-horse"]']
)
def test_a_line_takes_a_bundled_entry_back(curated, text):
    curated.write("languages/en/block.txt", text)
    assert exclusions(curated, "dog", "horse") == ["blocked", "fit"]


def test_taking_back_what_is_not_ours_gets_a_warning(curated):
    curated.write("languages/en/block.txt", "whale\n-hrose")
    assert any("block.txt, line 2: -hrose does nothing" in warning for warning in curated.build().warnings)


def test_a_sites_list_overrules_our_opposite_one_but_not_its_own(curated):
    for name, text in {"allow": "horse\nwhale", "block": "whale", "familiar": "pump", "add": "soup"}.items():
        curated.write(f"languages/en/{name}.txt", text)
    assert exclusions(curated, "horse", "pump", "soup", "whale") == ["fit", "fit", "fit", "blocked"]


def test_a_sites_definition_replaces_ours(curated):
    curated.write("languages/en/definitions.csv", f"{HEADER}tiger,noun,theirs\n-cat")
    rows = curated.rows("from definitions select word, definition, rank where word in ('cat', 'tiger')")
    assert rows == [("cat", "what is called cat", 1), ("tiger", "theirs", 1)]


def test_rounds_merge_by_id(tiny):
    shutil.move(tiny.data / "rounds.toml", tiny.bundled)
    tiny.write(
        "rounds.toml",
        'remove = [3, 4, 5, 6, 7]\n[[round]]\nid = 2\nends_with = "e"\n[[round]]\nid = 9\nends_with = "s"',
    )
    assert tiny.rows("from rounds select id, rule") == [
        (1, "ends with P"),
        (2, "ends with E"),
        (9, "ends with S"),
    ]
    tiny.write("rounds.toml", 'remove = "all"\n[[round]]\nid = 9\nends_with = "s"')
    assert tiny.column("from rounds select id") == [9]


def test_a_kinds_own_lists_are_layered_too(tiny):
    write(tiny.bundled / "proxle/unsuitable.txt", "cat\nwhale")
    tiny.write("proxle/unsuitable.txt", "-cat\nhorse")
    assert {"cat", "whale", "horse"} & set(tiny.column("from proxle_answers select word")) == {"cat"}


def test_schedules_are_never_inherited(tiny):
    tiny.update()
    shutil.move(tiny.data / "schedule", tiny.bundled)
    (tiny.data / "schedule").mkdir()
    with pytest.raises(UserError, match="there is no such schedule"):
        tiny.build()


def test_lists_in_a_place_that_is_not_read_get_a_warning(tiny):
    tiny.write("english/block.txt", "dog")
    tiny.write("languages/english/block.txt", "dog")
    warnings = "\n".join(tiny.project().warnings)
    assert "english/block.txt is not read: lists go in languages/en/" in warnings
    assert "languages/english is not read" in warnings


@pytest.mark.parametrize(
    ("rows", "definition"),
    [
        ("tiger,noun,the # key on a phone\n", "the # key on a phone"),
        (
            "tiger,noun,a big cat; striped\ncat,noun,small; furry\ndog,noun,loyal; loud\n",
            "a big cat; striped",
        ),
        ("tiger,noun,2 # the cat\n", "a large striped cat"),
        ("tiger,,no part of speech\n", "no part of speech"),
    ],
)
def test_a_definition_is_read_as_it_was_written(tiny, rows, definition):
    tiny.write("languages/en/definitions.csv", f"# Mine\nword,part_of_speech,definition\n{rows}")
    assert tiny.column("from definitions select definition where word = 'tiger'") == [definition]


def test_a_header_with_the_wrong_columns_is_told_the_right_ones(tiny):
    tiny.write("languages/en/definitions.csv", "word,sense\ntiger,a cat\n")
    with pytest.raises(
        UserError, match=r"no column definition.\nIts header should read: word,part_of_speech,definition"
    ):
        tiny.rows("from definitions")
