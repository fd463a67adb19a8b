"""From a paste in the maker, through a link, to the teacher's results."""

import base64
import csv
import io
import json
import zlib
from itertools import product

import pytest
from PIL import Image
from playwright.sync_api import expect
from zxingcpp import BarcodeFormat, read_barcode

from tests.support import engines
from tests.support.hosts import GitHubPages
from tests.support.stranger import Stranger
from wordworks.reading.own_words import read_own_words
from wordworks.reading.text import A_TO_Z

PHRASES = [
    " ".join(pair) for pair in product(["red", "big", "old", "wet"], ["fox", "hen", "owl", "cat", "bee"])
]
PASTE = "Word\tClue\tNotes\n" + "".join(
    f"{each}\tThe clue for number {n}\tprivate\n" for n, each in enumerate(PHRASES)
)
DRAW_QR = """const picture = document.querySelector("#made .qr"), size = 4 * picture.viewBox.baseVal.width;
    const canvas = Object.assign(document.createElement("canvas"), {width: size, height: size});
    const pen = canvas.getContext("2d");
    pen.fillStyle = "white"; pen.fillRect(0, 0, size, size); pen.fillStyle = "black"; pen.scale(4, 4);
    pen.fill(new Path2D(picture.firstChild.getAttribute("d")));
    return canvas.toDataURL().split(",")[1]"""


def scanned(png):
    return read_barcode(Image.open(io.BytesIO(png)).convert("RGB"), formats=BarcodeFormat.QRCode).text


def make(player, text, title="Animals"):
    player.visit("make/")("#title").fill(title)
    player("#list").fill(text)
    expect(player("#made")).to_be_visible()
    return player("#link").input_value().removeprefix(player.host.url)


def code_of(value):
    return "1" + base64.urlsafe_b64encode(zlib.compress(json.dumps(value).encode())).decode().rstrip("=")


@pytest.mark.parametrize("engine", ["chromium", "firefox", "webkit"])
def test_twenty_phrases_go_by_qr_code_to_three_pupils_and_come_back(
    engine, browser, real_build, tmp_path, run_folder
):
    host = GitHubPages(real_build / "site")

    def profile(name):
        (tmp_path / name).mkdir()
        if engine == "chromium":
            return engines.chromium(browser)
        return getattr(engines, engine)(tmp_path / name, run_folder / "browser.lock")

    with profile("teacher") as teacher:
        teacher.visit(f"{host.url}make/")
        teacher.fill("#list", PASTE)
        teacher.wait_to_see("#made .qr")
        link, messages = scanned(base64.b64decode(teacher.run(DRAW_QR))), []
        for name, count in (("Ana", 20), ("<b>Ben</b>", 2), ("=Cy", 1)):
            with profile(str(count)) as pupil:
                pupil.visit(link)
                for n, phrase in enumerate(PHRASES[:count]):
                    pupil.wait_for(f"document.querySelector('#clue').textContent.endsWith('number {n}')")
                    pupil.type(f"{'' if n else 'redbox' + engines.ENTER}{phrase}{engines.ENTER}")
                    pupil.wait_to_see("#result[open] [data-opens=hand-in]")
                    pupil.click("#play-again" if n + 1 < count else "#result [data-opens=hand-in]")
                pupil.fill("#pupil", name)
                messages.append(
                    "Here is mine: " + pupil.wait_for("document.querySelector('#hand-in-code').value")
                )
        teacher.visit(f"{host.url}results/")
        teacher.fill("#codes", "\nThanks!\n".join([*messages, messages[0]]))
        teacher.wait_to_see(".pupils td")
        cells = "return [...document.querySelectorAll('{} tbody tr')].map((row) => [...row.querySelectorAll('bdi')].map((x) => x.textContent))"  # noqa: E501
        assert sorted(teacher.run(cells.format(".pupils"))) == [
            ["<b>Ben</b>", "2/2", "1.5"],
            ["=Cy", "1/1", "2"],
            ["Ana", "20/20", "1.1"],
        ]
        assert teacher.run(cells.format(".hardest"))[0] == ["red fox", "0/3", "2", "redbox ×3"]
    host.stop()
    assert [path for path in host.requests if "list=" in path or "wwr" in path] == []


def test_thirty_clues_fit_a_link_and_a_projected_code_and_the_csv_is_a_builds_list(
    new_player, query, tmp_path
):
    rows = query(
        "from definitions select word, definition[:35] where length(word) = 7 order by hash(word) limit 30"
    )
    player = new_player(size={"width": 1280, "height": 800}, device_scale_factor=1.5)
    link = player.host.url + make(
        player, "".join(f"{word}\t{clue}\n" for word, clue in rows) + "r2d2\t=robot"
    )
    assert len(link) <= 2000
    expect(player(".mistake")).to_contain_text("alphabet: 2")
    assert player.accessibility_violations() == []
    with player.page.expect_download() as download:
        player("#csv").click()
    download.value.save_as(tmp_path / "words.csv")
    entries = read_own_words(tmp_path / "words.csv", A_TO_Z, [7]).entries
    assert [(entry.word, entry.clue) for entry in entries] == [
        (word, " ".join(clue.split())) for word, clue in rows
    ]
    player("#project").click()
    assert scanned(player.page.screenshot()) == link
    player.press("Escape")
    player.page.emulate_media(media="print")
    assert scanned(player("#card").screenshot()) == link


def test_an_edited_list_keeps_its_progress_and_is_found_again_offline(new_player):
    player = new_player(service_workers="allow")
    first = make(player, "otter, <i>Swims</i> https://x.org\nice cream, Cold")
    player.visit(first)
    expect(player("#clue")).to_have_text("<i>Swims</i> https://x.org")
    expect(player("#by-a-visitor")).to_be_visible()
    assert player.accessibility_violations() == []
    player.enter("otter")
    expect(player("#set-progress")).to_have_text("1 of 2 solved")
    assert player.shared_text().endswith(first.partition("#")[2])
    assert player.saves("wordle") == {}
    player.visit("make/")("#list").fill(player.host.url + first)
    expect(player("#title")).to_have_value("Animals")
    player("#list").fill("heron, Waits\notter\nice cream")
    expect(player("#count")).to_have_text("Words: 3")
    player.visit(player("#link").input_value().removeprefix(player.host.url))
    expect(player("#set-name")).to_have_text("1 of 3 solved")
    player.wait_until_offline_ready()
    player.host.stop()
    player.visit("")("#kept-lists a").click()
    expect(player("#clue")).to_have_text("Waits")


def test_one_word_a_day_and_the_results_csv(player):
    player.visit("make/")("#daily").check()
    player("#list").fill("otter\nheron, Waits")
    expect(player("#rows tbody tr").last).to_contain_text("2026-12-28")
    link = player("#link").input_value().removeprefix(player.host.url)
    player.set_time("2026-12-26T09:00")
    expect(player.visit(link)("#closed")).to_contain_text("Monday 28 December")
    player.set_time("2026-12-28T09:00")
    player.page.reload()
    expect(player("#clue")).to_have_text("Waits")
    player.enter("heron")
    player("#result [data-opens=hand-in]").click()
    player("#pupil").fill("=Ana")
    expect(player("#hand-in-copy")).to_be_enabled()
    assert player.accessibility_violations() == []
    assert "Ana" not in json.dumps(player.storage())
    player.page.goto(player("#hand-in-code").input_value())
    with player.page.expect_download() as download:
        player("#csv").click()
    [_, row] = csv.reader(download.value.path().read_text(encoding="utf-8-sig").splitlines())
    assert row == ["Word list", "'=Ana", "heron", "1", "1", "1", "heron"]
    assert player.accessibility_violations() == []


def test_a_bad_link_gets_a_message_and_a_site_without_the_maker_takes_none(new_player, tiny):
    player, good = new_player(), code_of(["abcd", "T", "en", [["otter"]]])
    for code, message in {
        good[:-5]: "cut short",
        code_of(["abcd", "T", "en", [["r2d2"]]]): "cut short",
        "7abc": "newer version",
        code_of(" " * 40_000_000): "too large",
    }.items():
        expect(player.visit("").visit(f"wordle/#list={code}")(".banner")).to_contain_text(message)
    player.host.requests.clear()
    player.visit("wordle/?mode=daily").enter("crane")
    assert [path for path in player.host.requests if "lists" in path] == []
    tiny.configure("", games=["wordle"])
    tiny.build()
    expect(new_player(tiny.output.site).visit(f"#list={good}")(".banner")).to_contain_text(
        "does not play lists"
    )


@pytest.mark.parametrize("days", [[], [["2026-12-20", "1111111"]]], ids=["through", "daily"])
def test_a_linked_list_holds_under_any_key(player, real_build, days):
    rows = [
        [phrase if n % 2 else phrase[:3], "A clue", "", "", f"Set {n // 5}"]
        for n, phrase in enumerate(PHRASES)
    ]
    Stranger(player, real_build, "wordle", 0, f"#list={code_of(['abcd', 'T', 'en', rows, *days])}").play(60)
