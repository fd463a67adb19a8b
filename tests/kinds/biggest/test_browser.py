import hashlib
import json

import pytest
from playwright.sync_api import expect

from tests.support.commands import bundled
from tests.support.player import TODAY

LONG_PROMPT = "that alternates between a consonant and a vowel, from its very first letter"


def with_rounds(new_player, *ids, **options):
    save = json.dumps([1, {"mode": "daily", "puzzle": ids, "moves": [], "at": 1}])
    script = f"localStorage['wordworks:/my-games/:play:biggest:{TODAY}'] ??= {save!r}"
    player = new_player(script=script, **options).visit("biggest/")
    expect(player("#constraint")).not_to_be_empty()
    return player


@pytest.mark.parametrize("touch", [True, False], ids=["touch", "keyboard"])
def test_a_whole_daily_game(new_player, query, touch):
    rounds = query(
        """from rounds_schedule join rounds using (id) join round_stats using (id)
        select prompt, examples[1], longest where day = ? order by position""",
        TODAY,
    )
    player = new_player(has_touch=touch).visit("biggest/")
    expect(player("#start h2")).to_have_text("What's the Biggest Word You Can Think of?")
    player("#start-game").tap() if touch else player.press("Enter")
    for number, (prompt, example, _) in enumerate(rounds, start=1):
        expect(player("#round-number")).to_have_text(f"Round {number}/5")
        expect(player("#constraint")).to_have_text(f"{prompt}?")
        expect(player("#length")).to_have_text("0")
        if touch:
            for selector in [*(f'[data-key="{letter}"]' for letter in example), "#submit"]:
                player(selector).tap()
        else:
            player.enter(example.upper())
        if number == 2:
            expect(player("#round-number")).to_have_text("Round 3/5")
            player.page.reload()
    total, best = (sum(len(row[at]) for row in rounds) for at in (1, 2))
    expect(player("tfoot")).to_have_text(f"Total{total}")
    expect(player("#possible")).to_have_text(str(best))
    expect(player(".heading")).to_contain_text("a word game by Alex Wein")
    assert player.shared_text().startswith(f"Biggest Word No. 359\n{total} letters of a possible {best}\n🟩")
    player.open("statistics")
    player.expect_figures(played=1, streak=1)


def test_the_rule_is_checked_at_once_and_the_dictionary_at_the_end(new_player):
    player = with_rounds(new_player, 12, 1, 4)
    player.enter("house")
    expect(player("#submit")).to_be_disabled()
    expect(player("#missing")).to_have_text("Must start with HI")
    player("#clear").click()
    player.enter("hixqz", "championshipp")
    expect(player("#round-number")).to_have_text("Round 3/3")
    assert not any("words-" in name for name in player.host.requests)
    player("#skip").click()
    remarks = ["Not in the dictionary", "Not in the dictionary. Did you mean championship?", "Skipped"]
    expect(player(".remark")).to_have_text(remarks)
    expect(player("tfoot")).to_have_text("Total0")


def test_ruled_out_keys_do_nothing_and_highlights_show(new_player):
    player = with_rounds(new_player, 6)
    expect(player(".keyboard :disabled")).to_have_text(list("EYUIO"))
    player('[data-key="e"]').click(force=True)
    player.type("beau")
    expect(player("#guess")).to_have_text("BA")
    expect(player("#guess .highlight, .keyboard .highlight")).to_have_text(["A", "A"])
    assert set(player("#examples mark").all_text_contents()) == {"a"}


def test_letters_go_in_where_the_word_is_tapped(new_player):
    player = with_rounds(new_player, 1)
    player.type("stop")
    player("#guess .tile").nth(2).click()
    player.tap("r", "ArrowRight", "Backspace", "i", "ArrowLeft", "ArrowLeft", "Backspace")
    expect(player("#guess")).to_have_text("SRIP")


def test_classic_is_the_first_eleven(player):
    player.visit("biggest/").page.get_by_text("Classic").first.click()
    player("#start-game").click()
    expect(player("#round-number")).to_have_text("Round 1/11")
    expect(player("#map circle:not(.outline)")).to_have_count(11)
    assert [save["puzzle"] for save in player.saves("biggest").values()] == [list(range(1, 12))]


@pytest.mark.parametrize(("width", "height"), [(320, 568), (390, 844)])
def test_the_layout_never_moves(new_player, width, height):
    player = with_rounds(new_player, 3, size={"width": width, "height": height})

    def boxes():
        return [
            player(part).bounding_box()
            for part in (".game", ".question", "#box", "#submit", "#clear", ".controls")
        ]

    def lengthen_prompt(route):
        catalogue = route.fetch().json()
        catalogue["rounds"][2][1] = LONG_PROMPT
        route.fulfill(json=catalogue)

    game, question, box, submit, clear, controls = before = boxes()
    assert (game["width"], game["height"]) == (width, height)
    assert controls["height"] == pytest.approx(height / 3, abs=1)
    assert submit["width"] == pytest.approx(4 * clear["width"], abs=1)

    player.page.route("**/rounds.*", lengthen_prompt)
    player.page.reload()
    expect(player("#constraint")).to_have_text(f"{LONG_PROMPT}?")
    assert len(LONG_PROMPT) == 75
    title, constraint = (player(f".question {part}").bounding_box() for part in ("span", "strong"))
    assert (
        question["y"]
        <= title["y"]
        < constraint["y"] + constraint["height"]
        <= question["y"] + question["height"]
    )

    sizes = {}
    for count in (1, 14, 15, 30, 31):
        player("#clear").click()
        player.type(("dog" + "w" * 30)[:count])
        expect(player("#length")).to_have_text(str(min(count, 30)))
        first, last = (
            tile.bounding_box() for tile in (player("#guess .tile").first, player("#guess .tile").last)
        )
        assert first["y"] == last["y"]
        assert box["x"] < first["x"] < box["x"] + 20
        assert last["x"] + last["width"] < box["x"] + box["width"]
        assert boxes() == before
        sizes[count] = player("#guess .tile").first.evaluate(
            "(tile) => parseFloat(getComputedStyle(tile).fontSize)"
        )
    assert sizes[1] == sizes[14] == sizes[15] > sizes[30]

    badge = player("#length").bounding_box()
    assert badge["y"] < box["y"] < badge["y"] + badge["height"]
    assert badge["x"] < box["x"] + box["width"] < badge["x"] + badge["width"]
    player.press("Enter")
    expect(player(".word")).to_be_visible()
    assert player("table").bounding_box()["width"] == width
    assert player(".word").evaluate("(word) => word.scrollWidth <= word.clientWidth")


def test_the_browsers_verdict_equals_valid_words_for_every_round(player, query):
    entry = """
        import { Words } from "./site_template/core/dictionary";
        import { Catalogue } from "./site_template/kinds/biggest/catalogue";
        window.verdicts = async () => {
            const { files } = JSON.parse(document.getElementById("page").textContent);
            const load = async (name) => (await fetch(`../${files[name]}`)).json();
            const names = Object.keys(files).filter((name) => name.startsWith("words-"));
            const words = (await Promise.all(names.map(load))).flatMap((file) => new Words(file).list).sort();
            const catalogue = new Catalogue(await load("rounds"));
            return Promise.all(catalogue.file.rounds.map(async ([id]) => {
                const { missing } = catalogue.round(id);
                const text = new TextEncoder().encode(words.filter((word) => !missing(word)).join(" "));
                return [id, [...new Uint8Array(await crypto.subtle.digest("SHA-256", text))]];
            }));
        };"""
    player.visit("biggest/").page.evaluate(bundled(entry))
    expected = query(
        "from valid_words select id, string_agg(word, ' ' order by word) group by id order by id"
    )
    assert player.page.evaluate("verdicts()") == [
        [id_, list(hashlib.sha256(words.encode()).digest())] for id_, words in expected
    ]


def test_a_slip_of_the_finger_skips_nothing(player):
    player.visit("biggest/?mode=classic")
    expect(player("#constraint")).not_to_be_empty()
    player.type("stop")
    player("#skip").click()
    player("#confirm").get_by_text("Cancel").click()
    expect(player("#guess")).to_have_text("STOP")
    player("#clear").click()
    player("#skip").dblclick(delay=50)
    expect(player("#round-number")).to_have_text("Round 2/11")
    assert [save["moves"] for save in player.saves("biggest").values()] == [["-skip"]]
