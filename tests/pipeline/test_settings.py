import pytest

from wordworks.assembly import open_project
from wordworks.errors import UserError
from wordworks.locations import BUNDLED_DATA


def test_the_bundled_file_states_the_defaults(tiny):
    tiny.write("wordworks.toml", "")
    assert open_project(tiny.data).config.model_dump() == open_project(BUNDLED_DATA).config.model_dump()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[site]\n\ntitel = "x"', 'line 3: unknown key "site.titel".\nDid you mean "title"?'),
        ("[cacapel]", 'line 1: unknown key "cacapel".\nDid you mean "cacaple"?'),
        ('[site]\nlanguage = "fra"', "line 2: site.language cannot be 'fra'.\nDid you mean \"fr\"?"),
        ('[english]\nmin_zipf = 1\n[french]\nmin_zipf = "high"', "line 4: french.min_zipf cannot be 'high'"),
        ('[cacaple]\ntargets = { cacao = "x" }', "a target is a word of four letters"),
        (
            "[cacaple]\nrotation = [" + '"coca",' * 7 + "]",
            'rotation names "coca", which is not among the targets',
        ),
        ("[cacaple]\nmin_distance = 9", "min_distance is greater than max_distance"),
        ('[site]\ncolours = { acent = "#fff" }', 'Did you mean "accent"?'),
        ('[wordle]\ncolours = { accent = "red}</style>" }', "it should be a colour such as"),
        ('[site]\ndomain = "https://example.org"', "it should be a bare name"),
        ('[site]\nurl = "javascript:alert(1)"', "it should be an address"),
        ('[english]\nanswers = "https://example.org/a.txt"', "it needs answers_sha256"),
        ('[wordle]\nanswers = "a.txt"', "It belongs under [english]."),
        ('title = "x"', "It belongs under [site] or [wordle]"),
        ("[site]\nformat = 1", "It belongs at the top"),
        ('[cacaple]\nrotation = ["caca"]', "seven targets, Monday to Sunday"),
        ("format = 2\nfuture = 1", "a later one needs an upgrade"),
        ("[site]\ntitle = “x”", "not valid TOML"),
    ],
)
def test_a_mistake_is_named_with_its_line_and_a_remedy(tiny, text, message):
    tiny.write("wordworks.toml", text)
    with pytest.raises(UserError) as raised:
        open_project(tiny.data)
    assert message in str(raised.value)


def test_a_folder_without_settings_is_not_a_data_folder(tmp_path):
    with pytest.raises(UserError, match=r"no wordworks\.toml here"):
        open_project(tmp_path)


def test_inside_a_data_folder_the_bundled_data_is_not_used_in_its_place(tiny, monkeypatch):
    monkeypatch.chdir(tiny.data)
    with pytest.raises(UserError, match="inside a data folder"):
        open_project()


def test_colours_that_are_hard_to_read_get_a_warning(tiny):
    tiny.configure('[wordle]\ncolours = { background = "#fff" }\n[site]\ncolours = { accent = "#ffb3c7" }')
    [warning] = [warning for warning in tiny.build().warnings if "contrast" in warning]
    assert "[wordle]" in warning
    assert "text on background (1.0)" in warning
