"""Spanish, Turkish, Hebrew and an alphabet of a maintainer's own, on the real sources."""

import duckdb
import pytest
from filelock import FileLock
from playwright.sync_api import expect

from tests.support.commands import wordworks
from tests.support.corpus import write
from tests.support.player import TODAY
from tests.support.weights import FIRST_GUESS_BUDGET_IN_ANY_LANGUAGE, first_guess_bytes

ANSWERS = {"es": "soñar", "tr": "sınır", "he": "מוגדר", "pau": "changul"}
SETTINGS = "format = 2\n" + "".join(
    f'[games.{code}]\nkind = "wordle"\nlanguage = "{code}"\nlengths = [5]\n' for code in ANSWERS
)
SMALL = {"width": 320, "height": 568}


@pytest.fixture(scope="session")
def site(run_folder):
    folder = run_folder / "languages"
    with FileLock(run_folder / "languages.lock"):
        if not (folder / "build/site").exists():
            write(folder / "data/wordworks.toml", SETTINGS)
            alphabet = "a b ch d e i k k' l m n ng o r s t u x x\u0331"
            definition = f'name = "Tekoi"\nalphabet = "{alphabet}"\ndictionary = "words.txt"'
            write(folder / "data/languages/pau/language.toml", definition)
            write(folder / "data/languages/pau/words.txt", "changul\nchanul\nk'ax\u0331ax\n")
            write(folder / "data/languages/he/familiar.txt", ANSWERS["he"])
            for code, answer in ANSWERS.items():
                write(
                    folder / f"data/schedule/{code}.csv",
                    f"day,word5\n{TODAY},{answer}\n2026-12-26,{'árbol' if code == 'es' else answer}",
                )
            wordworks("build", cwd=folder)
    return folder


@pytest.fixture
def opened(new_player, site):
    return lambda code, **options: new_player(site / "build/site", size=SMALL, **options).visit(
        f"{code}/?mode=daily"
    )


def colours(player):
    states = (
        player("#rows .row")
        .last.locator(".tile")
        .evaluate_all("(tiles) => tiles.map((t) => t.dataset.state)")
    )
    return "".join({"correct": "G", "present": "Y", "absent": "-"}[state] for state in states)


@pytest.mark.parametrize(
    ("code", "guess", "expected", "title"),
    [
        ("es", "SONAR", "GG-GG", "es"),
        ("tr", "SİNİR", "G-G-G", "tr"),
        ("he", "לבנים", "----Y", "he"),
        ("pau", "CHANUL", "GG-GG", "en"),
    ],
)
def test_a_game_is_played_coached_and_passed_on(opened, new_player, site, code, guess, expected, title):
    player = opened(code)
    expect(player("html")).to_have_attribute("lang", title)
    player.enter(guess)
    expect(player("#rows .row")).to_have_count(1)
    assert colours(player) == expected
    assert player.is_whole_on_screen(".keyboard button, main .tile")
    assert player(".tile, .keyboard button").evaluate_all("(all) => all.every((each) => !each.translate)")
    boxes = [key.bounding_box() for key in player(".keyboard > div:first-child button").all()]
    assert boxes[1]["x"] - boxes[0]["x"] >= 24
    assert player.accessibility_violations() == []

    player.enter(ANSWERS[code])
    expect(player("#result")).to_have_attribute("data-outcome", "won")
    player.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player("#challenge").click()
    expect(player(".toast")).to_be_visible()
    link = player.page.evaluate("navigator.clipboard.readText()")
    player("#open-coach").click()
    expect(player("#advice-list li")).to_have_count(2)

    friend = new_player(site / "build/site").visit(link.removeprefix(player.host.url))
    friend.enter(ANSWERS[code])
    expect(friend("#result")).to_have_attribute("data-outcome", "won")
    assert first_guess_bytes(site / "build/site", code) < FIRST_GUESS_BUDGET_IN_ANY_LANGUAGE


def test_spanish_takes_dead_keys_and_shows_the_real_spelling(opened):
    player = opened("es", time="2026-12-26T12:00")
    player.type("so")
    player.send_key("Dead")
    player.type("nar")
    expect(player("#draft")).to_have_text("SOÑAR")
    player.press("Enter")
    player.enter("arbol")
    expect(player("#answer")).to_have_text("ÁRBOL")
    expect(player("#definition a")).to_have_attribute("href", "https://es.wiktionary.org/wiki/%C3%A1rbol")


def test_turkish_has_two_letters_i_even_before_its_script_arrives(new_player, site):
    player = new_player(site / "build/site")
    player.page.route("**/tr-game.*", lambda _: None)
    player.page.goto(f"{player.host.url}tr/?date={TODAY}", wait_until="commit")
    expect(player('[data-key="i"]')).to_have_text("İ")
    player.type("iIİı")
    expect(player("#draft")).to_have_text("İIİI")


def test_a_long_list_is_fetched_in_parts_and_any_of_its_words_is_a_guess(opened, site):
    with duckdb.connect(site / "build/words.duckdb", read_only=True) as database:
        rare = database.sql(
            """from language_he.lexicon select min(word) where n_letters = 5 and not recognisable and not blocked
            group by (unicode(word) + unicode(word[2:])) % 4"""
        ).fetchall()
    player = opened("he")
    for count, (word,) in enumerate(rare, start=1):
        player.tap(*word, "Enter")
        expect(player("#rows .row")).to_have_count(count)
        assert sum("words-5-" in name for name in player.host.requests) == count
    assert len(rare) == 4


def test_hebrew_runs_from_right_to_left_and_ends_in_a_final_form(opened):
    player = opened("he")
    expect(player("html")).to_have_attribute("dir", "rtl")
    player.tap(*"לבנימ")
    tiles = player("#draft .tile")
    expect(tiles).to_have_text(list("לבנים"))
    assert tiles.first.bounding_box()["x"] > tiles.last.bounding_box()["x"]


def test_a_letter_of_several_characters_is_one_tile_and_one_backspace(opened):
    player = opened("pau")
    player.type("chang")
    expect(player("#draft .tile:not(:empty)")).to_have_text(["CH", "A", "NG"])
    player.press("Backspace")
    player.tap("k'", "x\u0331", "x")
    expect(player("#draft .tile")).to_have_text(["CH", "A", "K'", "X\u0331", "X"])


def test_the_terminal_plays_in_every_alphabet(site, tmp_path):
    for code, word in (("tr", "SINIR"), ("pau", "changul")):
        home = {"WORDWORKS_HOME": str(tmp_path)}
        assert (
            "🟩" * 5 in wordworks("play", code, "-g", "--daily", stdin=f"{word}\n", cwd=site, env=home).stdout
        )


def test_each_language_has_enough_answers_and_guesses(site):
    with duckdb.connect(site / "build/words.duckdb", read_only=True) as database:
        counts = database.sql(
            """from lexicon select count(*) filter (exclusion is null), count(*)
            where n_letters = 5 and language <> 'pau' group by language"""
        ).fetchall()
    assert [answers >= 600 and guesses >= 4000 for answers, guesses in counts] == [True] * 3


def test_the_hub_groups_games_by_language_with_the_visitors_first(new_player, site):
    player = new_player(site / "build/site", locale="tr-TR").visit("")
    expect(player("#groups h2 bdi")).to_have_text(["Türkçe", "Español", "עברית", "Tekoi"])
    assert player.accessibility_violations() == []
