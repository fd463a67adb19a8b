import pytest

from wordworks.reading.hunspell import expand
from wordworks.support.errors import UserError

AFFIXES = """SET UTF-8
NOSUGGEST !
FORBIDDENWORD *
NEEDAFFIX ~
ONLYINCOMPOUND _
PFX U Y 1
PFX U 0 un .
SFX S Y 2
SFX S y ies [^aeiou]y
SFX S 0 s [^y]
SFX E N 1
SFX E 0 er/S .
"""


@pytest.fixture
def forms(tmp_path):
    def forms(entries, affixes=AFFIXES, encoding="utf-8", longest=20):
        (tmp_path / "x.aff").write_bytes(affixes.encode(encoding))
        (tmp_path / "x.dic").write_bytes(f"9\r\n{entries}\r\n".encode(encoding))
        return set(expand(tmp_path / "x.dic", tmp_path / "x.aff", lambda _: longest))

    return forms


@pytest.mark.parametrize(
    ("entries", "spellings"),
    [
        ("city/S", "city cities"),
        ("lock/SU", "lock locks unlock unlocks"),
        ("lock/EU", "lock locker lockers unlock unlockers"),
        ("scissor/~S", "scissors"),
        ("sheep/S\nsheeps/*", "sheep"),
        ("fugen/_", ""),
        ("cat/S\tpo:noun\ndog po:noun", "cat cats dog"),
        ("ĳs", "ijs"),
    ],
)
def test_affixes_are_applied_as_hunspell_does(forms, entries, spellings):
    assert {form.spelling for form in forms(entries)} == set(spellings.split())


def test_headwords_and_discouraged_words_are_marked(forms):
    assert forms("damn/S!") == {("damn", True, True), ("damns", False, True)}


def test_long_forms_are_never_made(forms):
    assert {form.spelling for form in forms("lock/SU", longest=5)} == {"lock", "locks"}


@pytest.mark.parametrize(
    ("affixes", "entry"),
    [
        ("FLAG long\nSFX Pl Y 1\nSFX Pl 0 s .", "été/XxPl"),
        ("FLAG num\nSFX 12 Y 1\nSFX 12 0 s .", "été/1,12"),
        ("AF 2\nAF X\nAF XS\nSFX S Y 1\nSFX S 0 s .", "été/2"),
    ],
)
def test_flags_come_in_several_forms_and_files_in_latin_1(forms, affixes, entry):
    assert {form.spelling for form in forms(entry, f"SET ISO8859-1\n{affixes}", "latin-1")} == {"été", "étés"}


def test_a_wrong_encoding_is_named(forms):
    with pytest.raises(UserError, match="cannot be read as UTF-8"):
        forms("été", encoding="latin-1")
