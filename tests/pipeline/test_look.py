"""A maintainer's own logo, colours, texts and files."""

import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from tests.support.commands import wordworks
from wordworks.site.colours import poor_contrasts
from wordworks.site.palette import palette
from wordworks.support.errors import UserError

SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 2">
<script>alert(1)</script><path d="M0 0h4v2H0" fill="red"/></svg>"""


@given(st.binary(min_size=3, max_size=3), st.sampled_from(["light", "dark"]))
def test_any_accent_gives_a_readable_palette(colour, theme):
    assert list(poor_contrasts(palette(f"#{colour.hex()}", theme), {})) == []


def test_a_readable_accent_is_kept():
    assert palette("#b0457a", "light")["accent"] == "#b0457a"


@pytest.mark.parametrize(
    ("colours", "pair"), [('line = "#eee"', "text on key"), ('bad = "#311"', "bad on surface")]
)
def test_the_contrast_check_covers_the_keys_too(tiny, colours, pair):
    tiny.configure(f"[games.wordle]\ncolours = {{ {colours} }}", games=[])
    assert pair in tiny.build().warnings[-1]


@pytest.mark.parametrize("name", ["logo.png", "logo.jpg", "logo.svg"])
def test_a_logo_makes_every_icon(tiny, name):
    tiny.configure(f'[site]\nlogo = "{name}"\nurl = "https://example.org/"', games=["cacaple"])
    tiny.write(name, SVG) if name.endswith("svg") else Image.new("RGB", (90, 45), "red").save(
        tiny.data / name
    )
    tiny.build()
    site = tiny.output.site
    icons = json.loads((site / "manifest.webmanifest").read_bytes())["icons"]
    [preview], html = site.glob("assets/preview.*"), (site / "index.html").read_text(encoding="utf-8")
    for path, size in [*((site / icon["src"], icon["sizes"]) for icon in icons), (preview, "1200x630")]:
        picture = Image.open(io.BytesIO(path.read_bytes()))
        assert f"{picture.width}x{picture.height}" == size
        assert picture.getpixel((picture.width // 2, picture.height // 2))[0] > 240
    assert f'og:image" content="https://example.org/assets/{preview.name}' in html
    assert list(site.glob("**/*.svg")) == []


@pytest.mark.parametrize(
    ("settings", "files", "cause"),
    [
        ('[site]\nlogo = "x.png"', {}, "x.png: cannot read it"),
        ('[site]\nlogo = "x.png"', {"x.png": "text"}, "it is not a whole picture"),
        ('[site]\nlogo = "x.svg"', {"x.svg": "<svg"}, "this SVG cannot be drawn"),
        ('[site]\nlinks = { x = "javascript:alert(1)" }', {}, "it should start with https://"),
        ('[site.texts]\nplya = "Go"', {}, 'no text called "plya".\nDid you mean "play"?'),
        ('[games.cacaple.texts]\ngoal = "{mot}"', {}, "cannot have {mot}: it takes {word}"),
        ("[games.cacaple.texts]\nhint = 3", {}, "should be text in quotes"),
        ("", {"languages/fr/texts.toml": 'steps = { one = "un pas" }'}, 'needs the plural form "other"'),
        ("", {"pages/credits.md": "x"}, 'already has something at "credits/"'),
        ("", {"static/sw.js": "x"}, 'a file of its own at "sw.js"'),
        ("", {"templates/main.html": '{% extends "base.html" %}\n{% block footer %}'}, "main.html, line 2"),
        (
            "",
            {"templates/main.html": '{% extends "base.html" %}\n{% block footer %}{{ x }}{% endblock %}'},
            "main.html, line 2: a template cannot be filled in: 'x' is undefined",
        ),
        ("a." * 5000 + "b = 1", None, "nested more than 20 deep"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_names_its_cause(tiny, settings, files, cause):
    tiny.write("wordworks.toml", settings) if files is None else tiny.configure(settings, games=["cacaple"])
    for name, text in (files or {}).items():
        tiny.write(name, text)
    with pytest.raises(UserError) as refusal:
        tiny.build()
    assert cause in str(refusal.value)


def test_the_printed_texts_can_be_used_as_they_are(tiny):
    tiny.configure("", games=["cacaple"])
    printed = wordworks("texts", "--data", tiny.data).stdout
    assert 'hint = "Indice"\n' in printed
    tiny.write("languages/fr/texts.toml", printed.replace('"Indice"', '"Coup de pouce"'))
    tiny.build()
    assert "Coup de pouce" in (tiny.output.site / "index.html").read_text(encoding="utf-8")


def test_vercel_keeps_its_link_and_caches_only_the_files_that_exist(tiny):
    tiny.configure("", games=["cacaple"])
    tiny.build()
    (tiny.output.site / ".vercel").mkdir()
    (tiny.output.site / ".vercel/project.json").write_text("{}")
    tiny.build()
    assert (tiny.output.site / ".vercel/project.json").read_text() == "{}"
    rules = json.loads((tiny.output.site / "vercel.json").read_bytes())["headers"]
    assert {rule["source"] for rule in rules} == {
        f"/assets/{path.name}" for path in tiny.output.site.glob("assets/*")
    }


def test_escape_codes_in_a_title_do_not_reach_the_terminal(tmp_path):
    wordworks("init", "site", "--game", "cacaple", "--title", "\x1b[31mRed", cwd=tmp_path)
    done = wordworks("build", "--verbose", cwd=tmp_path / "site")
    assert "[31mRed" in done.stderr
    assert "\x1b" not in done.stdout + done.stderr


def test_the_sites_colours_reach_its_games(tiny):
    tiny.configure('[site]\ncolours = { correct = "#123456" }')
    files = tiny.build().site.files
    assert all(b"--correct:#123456" in files[f"{page}index.html"] for page in ("", "wordle/", "cacaple/"))


def test_a_dark_transparent_logo_gets_a_plate_and_a_sliver_is_refused(tiny):
    tiny.configure('[site]\nlogo = "logo.png"', games=["cacaple"])
    (logo := Image.new("RGBA", (80, 80))).paste("black", (30, 30, 50, 50))
    logo.save(tiny.data / "logo.png")
    tiny.build()
    for name in ("logo", "icon-512"):
        picture = Image.open(next(tiny.output.site.glob(f"assets/{name}.*"))).convert("RGB")
        assert picture.getpixel((picture.width // 4, picture.height // 2)) == (255, 255, 255)
    Image.new("RGB", (20_000, 2)).save(tiny.data / "logo.png")
    with pytest.raises(UserError, match="20000 by 2 pixels"):
        tiny.build()


def test_a_page_keeps_its_capitals_and_its_broken_links_are_named(tiny):
    tiny.configure("", games=["cacaple"])
    tiny.write(
        "pages/FAQ.md",
        "![Us](us.png) [Gone](gone.md) [Here](FAQ.md#top) [Play](../cacaple/?mode=daily) [Home](/)",
    )
    built = tiny.build()
    assert b"<h1>FAQ</h1>" in built.site.files["faq/index.html"]
    assert [each.split("has no ")[1].split()[0] for each in built.warnings if "FAQ" in each] == [
        "us.png.",
        "gone.md.",
    ]
