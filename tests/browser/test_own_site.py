"""The two worked examples of the manual, from the command line to the browser."""

import re

import pandas as pd
import pytest
from filelock import FileLock
from PIL import Image
from playwright.sync_api import expect

from tests.support.commands import wordworks

WORDS = ["accommodate", "was", "Couldn't", "rhythm", "friend", "Mary-Jane", "characteristics", "island"]
MONDAY = "2027-01-04"


@pytest.fixture(scope="session")
def school(run_folder):
    with FileLock(run_folder / "class.lock"):
        if not (run_folder / "class/build/site").exists():
            sheet = pd.DataFrame(
                {"Word": WORDS, "Definition": [f"<b>meaning</b> #{n}" for n in range(len(WORDS))]}
            )
            sheet.to_excel(run_folder / "spelling.xlsx", index=False)
            options = [
                "--words",
                "spelling.xlsx",
                "--start",
                MONDAY,
                "--days",
                "mon-fri",
                "--title",
                "Class 4",
            ]
            wordworks("init", "class", *options, cwd=run_folder)
            assert "Warning" not in wordworks("build", cwd=run_folder / "class").stderr
    return run_folder / "class"


@pytest.fixture
def pupil(new_player, school):
    return lambda day, **options: new_player(school / "build/site", time=f"{day}T09:00", **options).visit("")


def test_it_opens_on_todays_word_with_its_own_length_spelling_and_definition(pupil):
    player = pupil("2027-01-06")
    expect(player("#draft .tile")).to_have_count(7)
    assert not re.search(r"ULTIMATE|Wordle|\bW\b", " ".join(player("header, main").all_inner_texts()))
    player.enter("student", "couldn't")
    expect(player("#answer")).to_have_text("COULDN'T")
    expect(player("#definition")).to_have_text("<b>meaning</b> #2")
    assert player.shared_text().startswith("Class 4 No. 3\n7 letters · 2/6")
    assert player.accessibility_violations() == []


def test_fifteen_letters_fit_a_small_phone_and_are_coached(pupil):
    player = pupil("2027-01-12", size={"width": 320, "height": 568})
    player.enter("generalizations")
    expect(player("#rows .tile")).to_have_count(15)
    expect(player("#guess-count")).to_have_text("1/9 guesses used")
    assert player.is_whole_on_screen("main .tile")
    player.enter("characteristics")
    player("#open-coach").click()
    expect(player("#advice-list li")).to_have_count(2)


@pytest.mark.parametrize(
    ("day", "notice"),
    [
        ("2026-12-25", "Starts on 4 January"),
        ("2027-01-09", "The next puzzle comes on Monday 11 January."),
        ("2027-03-01", "There are no more puzzles."),
    ],
)
def test_a_day_without_a_puzzle_says_what_comes_next(pupil, day, notice):
    player = pupil(day)
    expect(player("#closed")).to_contain_text(notice)
    expect(player(".keyboard")).to_be_hidden()
    assert player.accessibility_violations() == []
    if day > MONDAY:
        player("#closed .primary").click()
        expect(player("[data-puzzle-name]")).to_contain_text("No. 5" if day < "2027-02" else "No. 8")


def test_a_streak_survives_the_weekend(pupil):
    player = pupil("2027-01-08")
    player.enter("friend")
    expect(player("#result")).to_be_visible()
    expect(player.open("statistics")).to_contain_text("The next puzzle comes on Monday 11 January.")
    player.set_time("2027-01-11T09:00")
    player.visit("").enter("mary-jane")
    expect(player("#result")).to_be_visible()
    expect(player.open("statistics")).to_contain_text("Daily streak: 2 days")


def practice_words(player, games=12):
    dealt = set()
    for _ in range(games):
        player.visit("?mode=practice")
        expect(player("[data-puzzle-name]")).to_have_text("Random word")
        [save] = player.saves("wordle").values()
        dealt.add(save["puzzle"]["answer"])
        player.page.evaluate("localStorage.clear()")
    return dealt


def test_practice_deals_the_past_words_of_the_list(pupil):
    assert practice_words(pupil("2027-01-06")) <= {"accommodate", "was"}


def test_on_the_first_day_there_is_nothing_to_practise(pupil):
    expect(pupil(MONDAY).visit("?mode=practice")("#closed")).to_contain_text("Nothing to practise yet")


def test_vocabulary_is_played_with_clues_phrases_and_sets(new_player, tiny):
    tiny.configure('[games.class]\nkind = "wordle"\nlanguage = "en"\nwords = "words.csv"', games=[])
    rows = [
        "Week,Word,Clue,Message",
        "1,were,Past,",
        ",we're,We are,",
        ",go,,",
        "2,tiger,,Our cat",
        ",cat,,",
        ",ice cream,Cold,",
        ",zorbly,,",
    ]
    tiny.write("words.csv", "\n".join(rows))
    tiny.build()
    player = new_player(tiny.output.site).visit("")
    expect(player("#prompt")).to_have_text("Cold")
    expect(player("#set-name")).to_have_text("Week 2")
    expect(player("#draft .tile")).to_have_count(8)
    lefts = player("#draft .tile").evaluate_all("(all) => all.map((tile) => tile.offsetLeft)")
    assert lefts[3] - lefts[2] > 1.3 * (lefts[2] - lefts[1])
    assert player.is_whole_on_screen("main .tile")
    assert player.accessibility_violations() == []
    player.enter("xxx yyyyy", "ice cream")
    expect(player("#answer")).to_have_text("ICE CREAM")
    assert "⬛⬛⬛ ⬛" in player.shared_text()
    player("#revise button").click()
    expect(player("#set-name")).to_have_text("Week 2 · 0 of 3 solved")
    player.enter("tiger")
    expect(player("#definition")).to_have_text("Our cat")

    expect(player.visit("?set=week%201")("#clue")).to_have_text("Past")
    player("#give-up").click()
    player("#confirm .primary").click()
    for word, shown in (("were", "WE'RE"), ("go", "GO"), ("were", "WERE")):
        player("#play-again").click()
        expect(player("#guess-count")).to_have_text("0/6 guesses used")
        player.enter(word)
        expect(player("#answer")).to_have_text(shown)
    expect(player("#set-progress")).to_have_text("All 3 solved!")
    assert player.accessibility_violations() == []
    expect(player.visit("?set=Week 9")(".banner")).to_contain_text("no set called “Week 9”")


def test_the_coach_does_not_know_the_list(pupil):
    player = pupil("2027-01-07")
    player.enter("banana", "cheese", "rhythm")
    player("#open-coach").click()
    expect(player("#advice-list li")).to_have_count(3)
    assert not re.search("FRIEND|ISLAND", player("#advice-list").inner_text())
    expect(player("#advice-list li").first).to_contain_text(re.compile(r"\d,\d{3} answers"))


def test_the_terminal_follows_the_same_days(school, tmp_path):
    def play(day, typed):
        home = {"WORDWORKS_HOME": str(tmp_path), "WORDWORKS_NOW": f"{day}T09:00"}
        return wordworks("play", "-g", "--daily", stdin=typed, cwd=school, env=home).stdout

    assert "The answer was COULDNT (Couldn't).\n<b>meaning</b> #2" in play("2027-01-06", "couldnt\n")
    assert "No puzzle today. The next puzzle comes on 2027-01-11." in play("2027-01-09", "")


def test_a_lone_wordle_opens_on_todays_board_with_its_own_limit(new_player, tiny):
    tiny.configure('[games.word]\nkind = "wordle"\nlanguage = "en"\nlengths = [5]\nguesses = 8', games=[])
    tiny.build()
    player = new_player(tiny.output.site).visit("")
    expect(player("#guess-count")).to_have_text("0/8 guesses used")
    expect(player("#board .row")).to_have_count(8)
    player.open("settings")
    expect(player("[name=length]")).to_have_count(0)
    assert not re.search("(?i)ultimate|smarter|full dictionary", player("body").text_content())


def test_a_wedding_has_its_own_look_pages_and_texts(new_player, tiny):
    tiny.configure(
        """[site]
        logo = "logo.png"
        tagline = "A word a day, and a story with each, until <the> day"
        accent = "#ffb3c7"
        theme = "light"
        links = { RSVP = "https://example.org/rsvp" }
        [games.us]
        kind = "wordle"
        language = "en"
        title = "Charlotte & James"
        words = "us.csv"
        texts = { won = "Just <married>!" }""",
        games=[],
    )
    tiny.write("us.csv", "Word,Message,Date\nParis,<i>Where</i> we met,2026-12-25\nforever,,2027-01-02\n")
    tiny.write(
        "pages/The Day.md",
        "# The day\n\n<script>alert(1)</script> ![Us](us.png) [Play](../)\n\n|a|\n|-:|\n|1|",
    )
    tiny.write("custom.css", ".tile { border-radius: 50% }")
    tiny.write(
        "templates/main.html", '{% extends "base.html" %}{% block announce %}{{ app_name }} wed{% endblock %}'
    )
    tiny.write("static/robots.txt", "User-agent: *")
    for name in ("logo.png", "static/us.png"):
        Image.new("RGB", (60, 60), "teal").save(tiny.data / name)
    assert tiny.build().warnings == []
    assert (tiny.output.site / "robots.txt").exists()

    player = new_player(tiny.output.site, service_workers="allow").visit("")
    expect(player("html")).to_have_attribute("data-theme", "light")
    expect(player("h1")).to_have_text("Charlotte & James")
    assert player.crowded(".header > *") == []
    expect(player(".tagline")).to_have_text("A word a day, and a story with each, until <the> day")
    assert player(".tagline").evaluate("(line) => line.scrollWidth <= line.clientWidth")
    expect(player(".announce")).to_have_text("Charlotte & James wed")
    expect(player(".links a")).to_have_text(["The day", "RSVP"])
    expect(player("#draft .tile").first).to_have_css("border-radius", "50%")
    assert player(".logo img").evaluate("(image) => image.decode().then(() => image.naturalWidth)")
    player.open("help")
    player.press("Escape")
    player.enter("apple")
    assert player.accessibility_violations() == []
    player.open("menu").locator("#light-dark").click()
    player.press("Escape")
    assert player.accessibility_violations() == []
    player.enter("paris")
    expect(player("#result-title")).to_have_text("Just <married>!")
    expect(player("#definition")).to_have_text("<i>Where</i> we met")

    player.wait_until_offline_ready()
    player.host.stop()
    player.visit("the-day/")
    expect(player("html")).to_have_css("color-scheme", "dark")
    expect(player(".site-name")).to_have_text("Charlotte & James")
    expect(player("main")).to_contain_text("<script>alert(1)</script>")
    assert player("main img").evaluate("(image) => image.decode().then(() => image.naturalWidth)") == 60
    assert player.accessibility_violations() == []


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_an_accent_and_a_theme_suit_every_kind(new_player, tiny, theme):
    tiny.configure(f'[site]\naccent = "#0a7d55"\ntheme = "{theme}"')
    assert [warning for warning in tiny.build().warnings if "contrast" in warning] == []
    player, backgrounds = new_player(tiny.output.site), set()
    for path in ("", *(f"{game}/?mode=daily" for game in ("wordle", "biggest", "cacaple", "proxle"))):
        player.visit(path).enter("apple")
        backgrounds.add(player("body").evaluate("(body) => getComputedStyle(body).backgroundColor"))
        assert player.accessibility_violations() == []
    assert len(backgrounds) == 1
