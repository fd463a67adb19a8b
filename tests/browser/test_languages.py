"""Bundled languages on their real sources, and alphabets of a maintainer's own."""

import re

import duckdb
import pytest
from playwright.sync_api import expect

from tests.support.commands import wordworks
from tests.support.language_site import ANSWERS
from tests.support.player import TODAY
from tests.support.weights import FIRST_GUESS_BUDGET_IN_ANY_LANGUAGE, first_guess_bytes

SMALL = {"width": 320, "height": 568}


@pytest.fixture
def site(language_site):
    return language_site


@pytest.fixture
def opened(new_player, site):
    return lambda code, size=SMALL, **options: new_player(site / "build/site", size=size, **options).visit(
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
        ("pau", "CHAMUL", "GG-GG", "en"),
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


@pytest.mark.parametrize(
    ("code", "keys", "tiles"),
    [("ko", "ㅅㅏㄹㅏㅇ", "ㅅ ㅏ ㄹ ㅏ ㅇ"), ("hi", "किताब", "कि ता ब"), ("fa", "زندگی", "ز ن د گ ی")],
)
@pytest.mark.parametrize("by", ["touch", "keyboard"])
def test_other_scripts_are_won_by_touch_and_by_keyboard(opened, code, keys, tiles, by):
    player = opened(code)
    player.tap(*keys) if by == "touch" else player.type(keys.replace("ی", "ي"))
    expect(player("#draft .tile")).to_have_text(tiles.split())
    assert player.is_whole_on_screen(".keyboard button, #draft .tile")
    player.press("Enter")
    expect(player("#result")).to_have_attribute("data-outcome", "won")
    expect(player("#answer")).to_have_text(ANSWERS[code])
    expect(player("html")).to_have_attribute("lang", code)
    assert (player("html").get_attribute("dir") == "rtl") == (code == "fa")


def test_korean_is_typed_with_the_input_method_on(opened):
    player = opened("ko")
    for place in "TKFKD":
        player("body").dispatch_event(
            "keydown", {"key": "Process", "code": f"Key{place}", "isComposing": True}
        )
    player.press("Enter")
    expect(player("#answer")).to_have_text("사랑")


def test_biggest_word_in_french_loads_only_its_rounds_words_and_spells_them(opened, site):
    with duckdb.connect(site / "build/words.duckdb", read_only=True) as database:
        rounds = database.sql(
            """from game_long.rounds join game_long.round_stats using (id)
            join language_fr.lexicon on word = longest_everyday select prompt, spelling, n_letters
            where id <= 5 order by id"""
        ).fetchall()
    player = opened("long")
    for prompt, spelling, _ in rounds:
        expect(player("#constraint")).to_have_text(f"{prompt}\xa0?")
        assert prompt.startswith("qui ")
        player.enter(spelling)
    expect(player("#result-rows .word")).to_have_text([spelling.upper() for _, spelling, _ in rounds])
    expect(player("#score strong")).to_have_text(str(sum(length for *_, length in rounds)))
    fetched = [
        name.rpartition("/")[2] for name in player.host.requests if re.search(r"/round\.|/words-", name)
    ]
    assert sorted(fetched) == [f"{id_}.json" for id_ in range(1, 6)]


def test_proxle_in_french_reads_meaning_and_defines_its_answer(opened):
    player = opened("sens")
    player.enter("élève", "poire", "pluie", "ÉCOLE")
    expect(player("#outcome .definition")).to_contain_text(re.compile("^nom .{10}"))
    pupil, pear, rain, _ = (int(each[:-1]) for each in player("#guesses .degrees").all_inner_texts())
    assert pupil >= 55 > 25 > max(pear, rain)
    expect(player("#guesses .hint")).to_have_count(6)
    expect(player("#revealed strong")).to_have_text("ÉCOLE")


def test_spanish_takes_dead_keys_and_shows_the_real_spelling(opened):
    player = opened("es", time="2026-12-26T12:00")
    player.type("so")
    player.send_key("Dead")
    player.type("nar")
    expect(player("#draft")).to_have_text("SOÑAR")
    player.press("Enter")
    player.enter("arbol")
    expect(player("#answer")).to_have_text("ÁRBOL")
    expect(player("#definition")).to_contain_text(re.compile("^sustantivo .*tronco"))
    expect(player.open("history")).to_contain_text("ÁRBOL")


def test_the_status_and_the_coach_show_real_spellings(opened):
    player = opened("es", time="2026-12-26T12:00")
    player.enter("arbor", "trebo", "arbol")
    player("#open-coach").click()
    expect(player("#advice-list .best").last).not_to_be_empty()
    assert "ARBOL" not in " ".join(player("#advice-list .best").all_inner_texts())

    player = opened("es", time="2026-12-26T12:00")
    player("#give-up").click()
    player("#confirm .primary").click()
    expect(player("#status")).to_contain_text("ÁRBOL")
    expect(opened("escalera")("#goal")).to_contain_text("OÍDO")


@pytest.mark.parametrize(("code", "strays"), [("ru", "qwe"), ("tr", "wqx")])
def test_letters_of_another_keyboard_type_nothing_and_get_a_hint(opened, code, strays):
    player = opened(code)
    player.type(strays[:2])
    expect(player(".toast")).to_have_count(0)
    player.type(strays[2])
    player.expect_toast(re.compile("клавиатур|[Kk]lavye"))
    expect(player("#draft")).to_have_text("")


def test_turkish_with_caps_lock_plays_the_dotless_i(opened):
    player = opened("tr")
    player.enter("SINIR")
    expect(player("#result")).to_have_attribute("data-outcome", "won")
    expect(player("#definition p").first).to_have_text("sınır")
    expect(player("#definition a")).to_have_attribute(
        "href", "https://tr.wiktionary.org/wiki/s%C4%B1n%C4%B1r"
    )


def test_a_full_welsh_row_changes_only_to_become_a_word(opened):
    player = opened("cy")
    player.type("pobolll")
    expect(player("#draft .tile")).to_have_text(list("POBOL"))
    player.press(*["Backspace"] * 5)
    player.type("mynydd")
    expect(player("#draft .tile")).to_have_text([*"MYNY", "DD"])


def test_half_a_letter_takes_no_tile_and_the_help_keeps_to_the_alphabet(opened):
    player = opened("pau")
    player.type("hgc")
    expect(player("#draft")).to_have_text("")
    player.type("h")
    expect(player("#draft .tile").first).to_have_text("CH")
    keys = player(".keyboard button").all_text_contents()
    shown = player.open("help").locator(".sample-tile").all_text_contents()
    assert shown
    assert set(shown) <= set(keys)


@pytest.mark.parametrize(("code", "width"), [("de", 320), ("ru", 320), ("escalera", 320), ("escalera", 390)])
def test_long_words_in_the_header_neither_overlap_nor_are_cut(opened, code, width):
    player = opened(code, size={"width": width, "height": 568})
    expect(player("[data-puzzle-name]").first).to_contain_text("1")
    assert player.crowded(".header > *, .status-row > *, #tools > *") == []


@pytest.mark.parametrize(("locale", "column"), [("he-IL", 0), ("es-ES", 6)])
def test_the_week_starts_where_the_visitors_does(opened, locale, column):
    player = opened("he", locale=locale, time="2026-12-27T12:00")
    lefts = (
        player.open("menu")
        .locator(".archive-days > *")
        .evaluate_all("(cells) => [...new Set(cells.map((cell) => cell.offsetLeft))].sort((a, b) => b - a)")
    )
    sunday = player(".archive-days").get_by_text("27", exact=True).evaluate("(cell) => cell.offsetLeft")
    assert lefts.index(sunday) == column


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
    player.tap("ch", "ng", "u")
    expect(player("#draft .tile")).to_have_text(["CH", "A", "CH", "NG", "U"])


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
            where n_letters = 5 and language not in ('pau', 'cy', 'hi') group by language"""
        ).fetchall()
    assert [answers >= 600 and guesses >= 4000 for answers, guesses in counts] == [True] * 8


def test_the_hub_groups_games_by_language_with_the_visitors_first(new_player, site):
    player = new_player(site / "build/site", locale="tr-TR").visit("")
    expect(player("#groups h2 bdi")).to_have_text(
        [
            "Türkçe",
            "Español",
            "עברית",
            "Русский",
            "Deutsch",
            "한국어",
            "हिन्दी",
            "فارسی",
            "Tekoi",
            "Cymraeg",
            "Français",
        ]
    )
    assert player.accessibility_violations() == []
