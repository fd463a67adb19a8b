import pytest

from wordworks.project.settings.reader import open_project
from wordworks.site.pages import RESERVED_NAMES
from wordworks.support.errors import UserError
from wordworks.support.locations import BUNDLED_DATA

TWO = "format = 2\n"
MOTS = TWO + '[games.mots]\nkind = "wordle"\n'


def settings_of(project):
    return (
        project.site,
        project.schedule,
        [(game.id, game.settings, game.language.settings) for game in project.games],
    )


def test_with_no_settings_but_its_extra_pages_a_site_is_the_bundled_one(tiny):
    tiny.write("wordworks.toml", TWO + "[site]\nmaker = true\nreport = true")
    assert settings_of(open_project(tiny.data)) == settings_of(open_project(BUNDLED_DATA))


def test_a_site_has_exactly_its_games_in_their_order(tiny):
    tiny.write("wordworks.toml", MOTS + 'language = "fr"\n[games.proxle]\n[games.wordle]\nlanguage = "fr"')
    games = [
        (game.id, game.kind.name, game.language.code, game.settings.title) for game in tiny.project().games
    ]
    assert games == [
        ("mots", "wordle", "fr", "Mots"),
        ("proxle", "proxle", "en", "Proxle"),
        ("wordle", "wordle", "fr", "Wordle Ultimate"),
    ]
    assert tiny.project().games[0].settings.lengths == [4, 5, 6, 7]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TWO + '[site]\n\ntitel = "x"', 'line 4: unknown key "site.titel".\nDid you mean "title"?'),
        (TWO + "[sight]", 'line 2: unknown key "sight".\nDid you mean "site"?'),
        (TWO + '[site]\nlanguage = "fra"', 'Did you mean "fr"?'),
        (
            TWO + '[site]\nlanguage = "ja"',
            'no texts in Japanese ("ja").\nThe hub and the credits can be in: ',
        ),
        (
            TWO + '[languages.en]\nmin_zipf = 1\n[languages.fr]\nmin_zipf = "high"',
            "line 5: languages.fr.min_zipf cannot be 'high'",
        ),
        (TWO + '[games.cacaple]\ntargets = { cacahuete = "x" }', "a target is a word of 3 to 6 letters"),
        (TWO + '[games.cacaple]\ntargets = { caca = "x", cacao = "y" }', "its targets differ in length"),
        (
            TWO + "[games.cacaple]\nrotation = [" + '"coca",' * 7 + "]",
            'rotation names "coca", which is not among the targets',
        ),
        (TWO + "[games.cacaple]\nmin_distance = 9", "min_distance is greater than max_distance"),
        (TWO + '[site]\ncolours = { acent = "#fff" }', 'Did you mean "accent"?'),
        (TWO + '[games.wordle]\ncolours = { accent = "red}</style>" }', "it should be a colour such as"),
        (TWO + '[site]\ndomain = "https://example.org"', "it should be a bare name"),
        (TWO + '[site]\nurl = "javascript:alert(1)"', "it should be an address"),
        (TWO + '[languages.en]\nanswers = "https://example.org/a.txt"', "it needs answers_sha256"),
        (TWO + '[games.wordle]\nanswers = "a.txt"', "It belongs under [languages.en]."),
        (TWO + 'title = "x"', "It belongs under [site]"),
        (TWO + "[site]\nformat = 1", "It belongs at the top"),
        (TWO + '[games.cacaple]\nrotation = ["caca"]', "seven targets, Monday to Sunday"),
        ("format = 3\nfuture = 1", "Install a later Wordworks"),
        ('format = "2"', "It is 2, without quotes"),
        ("[site]\ntitle = “x”", "not valid TOML"),
        ("a = " + "[" * 5000, "nested more than 20 deep"),
        ("[wordle]", "is of format 1. Run `wordworks upgrade`"),
        ('[games.mots]\nkind = "wordle"', "Put format = 2 on its first line"),
        (TWO + "[wordle]", "Write [games.wordle]."),
        (TWO + "[english]", "Write [languages.en]."),
        (TWO + '[games.proxle]\nmodel = "x"', 'unknown key "games.proxle.model"'),
        (TWO + 'games = ["wordle"]', "Write [games.wordle] on a line"),
        (TWO + '[[games]]\nkind = "wordle"', "Write [games.wordle] on a line"),
        (TWO + "[games.mots]", "line 2: [games.mots] needs a kind"),
        (MOTS, "[games.mots] needs a language"),
        (MOTS + 'language = "ja"', 'line 4: Wordworks has no words in Japanese ("ja").\nIt has: '),
        (MOTS + 'language = "French"', 'Did you mean "fr"?'),
        (MOTS + 'language = ["fr"]', "Give one code in quotes"),
        (
            MOTS + 'language = "fr"\nlengths = [5, 16]',
            "line 5: games.mots.lengths cannot be [5, 16]: it should list lengths from 2",
        ),
        (MOTS + 'language = "fr"\nlenghts = [5]', 'Did you mean "lengths"?'),
        (MOTS + 'language = "fr"\nanswers = "a.txt"', "It belongs under [languages.fr]."),
        (MOTS + 'language = "fr"\ntargets = {}', "a game of the kind ladder"),
        (TWO + '[games.x]\nkind = "cacaple"', 'Cacaple is a game of the kind "ladder"'),
        (TWO + '[games.x]\nkind = "wordel"', 'Did you mean "wordle"?'),
        (TWO + '[games.x]\nkind = "ladder"\nlanguage = "en"', "a ladder needs its targets"),
        (TWO + "[languages.fr]\nmax_band = 20", "max_band does not apply to Français"),
        (TWO + '[languages.fr]\nalphabet = "a"', "It belongs in languages/fr/language.toml."),
        *(
            (TWO + f"[games.{name}]", "a page or file of its own")
            for name in ("credits", "report", "assets", "404", '"sw.js"')
        ),
        *((TWO + f"[games.{name}]", "part of a URL") for name in ("Mots", '"../x"', '"a b"', '""')),
        (TWO + "[games.con]", "some systems reserve"),
        (TWO + "[games.a_b]\n[games.a-b]", 'the same name as those of "a-b"'),
    ],
    ids=lambda value: value[-40:],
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
    tiny.configure(
        '[games.wordle]\ncolours = { background = "#fff" }\n[site]\ncolours = { accent = "#ffb3c7" }'
    )
    [warning] = [warning for warning in tiny.build().warnings if "[games.wordle]" in warning]
    assert "text on background (1.0)" in warning


def test_no_id_can_collide_with_a_file_of_the_site(tiny):
    tiny.configure('[site]\ndomain = "example.org"')
    names = {path.split("/")[0].lower() for path in tiny.build().site.files} - {
        game.id for game in tiny.project().games
    }
    assert names - {".nojekyll"} <= set(RESERVED_NAMES)


def test_a_new_length_gets_its_column_and_moves_no_other_day(tiny):
    tiny.configure("[games.wordle]\nlengths = [5]")
    tiny.update()
    before = tiny.read("schedule/wordle.csv").splitlines()
    tiny.configure("[games.wordle]\nlengths = [5, 6]")
    with pytest.raises(UserError, match=r"no column word6.*\nRun `wordworks schedule update`"):
        tiny.build()
    tiny.update()
    assert [line.rpartition(",")[0] for line in tiny.read("schedule/wordle.csv").splitlines()] == before
    assert not any("withdrawn" in warning for warning in tiny.build().warnings)
