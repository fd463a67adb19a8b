"""Games in a newspaper's article, counted by its own script and built every night; and a site that moves."""

import json
import re
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from tests.support import engines
from tests.support.corpus import write
from tests.support.engines import ENTER
from tests.support.hosts import Cloudflare, GitHubPages
from tests.support.player import TODAY
from wordworks.project.renaming import rename_game

ARTICLE = """<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<body style="margin:0;color:{ink};background:{paper}"><input id="search" autofocus>
<script>window.seen = []; addEventListener("wordworks", ({{detail}}) => seen.push(detail))</script>
<p style="height:{gap}px">News</p>{games}<p style="height:900px">More news</p>"""
COUNTER = """{{% extends "base.html" %}}{{% block scripts %}}<script src="{url}blocked-by-the-reader.js"></script>
<script>addEventListener("wordworks", ({{detail}}) =>
  fetch(`{url}count/${{detail.game}}/${{detail.type}}/${{detail.day}}`, {{mode: "no-cors"}}))
</script>{{% endblock %}}"""
NO_STORAGE = b'Object.defineProperty(window, "localStorage", {get() { throw new DOMException() }});'
ONE_A_DAY = 'kind = "wordle"\nlanguage = "en"\nlengths = [5]\n'


class HostWithoutStorage(GitHubPages):
    """The drivers have no one switch for a frame's storage, so the script is served with the error that it gives."""

    def answer(self, path):
        status, headers, body = super().answer(path)
        return status, headers, NO_STORAGE + body if "-game." in path else body


@pytest.fixture
def paper(tmp_path):
    """Another origin. Like a subdomain, it is the same site to a browser, so its frames may store."""
    host = Cloudflare(tmp_path / "paper")

    def publish(games, dark=False, gap=0):
        colours = {"ink": "#eee", "paper": "#111"} if dark else {"ink": "#111", "paper": "#fff"}
        write(host.site / "index.html", ARTICLE.format(games=games, gap=gap, **colours))
        return host.url

    host.publish = publish
    yield host
    host.stop()


def tags(host, *games):
    return "".join(f'<script src="{host.url}embed.js" data-game="{game}" async></script>' for game in games)


def read(player, paper, url):
    """The reader may go to the paper's host too."""
    player.other_hosts.append(paper.url)
    player.page.goto(url)


@pytest.mark.parametrize("engine", ["chromium", "firefox", "webkit"])
def test_a_game_is_won_in_another_sites_frame_with_and_without_storage(
    engine, browser, real_build, paper, tmp_path, run_folder, column
):
    lock = run_folder / "browser.lock"
    with (
        engines.chromium(browser) if engine == "chromium" else getattr(engines, engine)(tmp_path, lock) as tab
    ):
        for kind, name in ((GitHubPages, "127.0.0.1"), (HostWithoutStorage, "localhost")):
            host = kind(real_build / "site")
            tab.visit(url := paper.publish(tags(host, "wordle")).replace("127.0.0.1", name))
            ready = tab.wait_for("seen.find(({type}) => type === 'ready')")
            assert tab.run("return [document.activeElement.tagName === 'IFRAME', scrollY]") == [False, 0]
            rows = column("from wordle_schedule select word where n_letters = 5 order by day")
            tab.click("iframe")
            tab.type(rows[(ready["number"] - 1) % len(rows)] + ENTER)
            assert tab.wait_for("seen.find(({type}) => type === 'finish')") == ready | {
                "type": "finish",
                "result": {"won": True, "score": 1},
            }
            tab.visit(f"{url}?again")
            again = tab.wait_for("seen.find(({type}) => type === 'ready')")
            assert ("result" in again) == (kind is GitHubPages)
            assert tab.run("return document.activeElement.tagName") != "IFRAME"
            host.stop()


@pytest.mark.parametrize("dark", [False, True])
def test_every_kind_fits_a_narrow_article_and_takes_neither_its_focus_nor_its_scroll(new_player, paper, dark):
    player, games = new_player(size={"width": 320, "height": 568}), ("wordle", "biggest", "cacaple", "proxle")
    read(player, paper, paper.publish(tags(player.host, *games), dark, gap=2000))
    player.page.wait_for_function("seen.filter(({type}) => type === 'ready').length === 4")
    for at in range(len(games)):
        frame = player.page.frame_locator("iframe").nth(at)
        expect(frame.locator("#keyboard")).to_be_visible()
        expect(frame.locator("#start:visible, .header > a:visible, dialog[open]")).to_have_count(0)
        expect(frame.locator("html")).to_have_css("color-scheme", "dark" if dark else "light")
        assert frame.locator("html").evaluate("(page) => page.scrollWidth") == 320
    expect(player("#search")).to_be_focused()
    assert player.page.evaluate("[scrollY, document.documentElement.scrollWidth]") == [0, 320]
    expect(frame.locator("#help")).to_be_attached()
    assert not any(name == "sw.js" for name in player.host.requests)

    player("body").evaluate("(body, ink) => { body.style.color = ink }", "#111" if dark else "#eee")
    expect(frame.locator("html")).to_have_css("color-scheme", "light" if dark else "dark")


def test_a_fortnight_of_nightly_builds_with_one_night_missed(tiny, new_player, paper, monkeypatch):
    origin, days = paper.url.rstrip("/"), [date.fromisoformat(TODAY) + timedelta(days=n) for n in range(14)]
    nightly = 'publish_days = 0\nshare_url = "https://example.org/puzzles?from=share"\n'
    tiny.configure(
        f'[site]\ntimezone = "Europe/Paris"\nallow_origins = ["{origin}"]\n'
        f"[games.daily]\n{ONE_A_DAY}{nightly}[games.proxle]\n{nightly}",
        games=[],
    )
    tiny.write("templates/main.html", COUNTER.format(url=paper.url))
    tiny.update(until=days[-1] + timedelta(days=30))
    player, missed = new_player(tiny.output.site, Cloudflare), days[6]
    url = paper.publish(tags(player.host, "daily", "proxle"))
    wordle, proxle = (player.page.frame_locator("iframe").nth(at) for at in (0, 1))
    for day in days:
        if day != missed:
            monkeypatch.setenv("WORDWORKS_NOW", f"{day}T02:23")
            tiny.build()
        player.set_time(f"{day}T08:00")
        read(player, paper, url)
        if day == missed:
            expect(wordle.locator("#closed")).to_contain_text(
                re.compile("has not arrived yet.*streak is safe", re.S)
            )
            continue
        [(word,)] = tiny.rows(f"from wordle_schedule select word where day = '{day}'", "daily")
        [(hidden,)] = tiny.rows(
            f"from proxle_schedule select word || ' ' || slot where day = '{day}'", "proxle"
        )
        for frame, move, result in ((wordle, word, "#result"), (proxle, hidden, "#statistics")):
            expect(frame.locator("[data-puzzle-name]").first).to_contain_text("No.")
            frame.locator("main").click(position={"x": 5, "y": 5})
            player.win([move])
            expect(frame.locator(result)).to_be_visible()
            expect(frame.locator(".banner")).to_have_text([])
    for frame in (wordle, proxle):
        expect(frame.locator('dialog[open] [data-figure="streak"]')).to_have_text("13")
    player.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player("iframe").last.evaluate("(frame) => frame.scrollIntoView()")
    proxle.locator("[data-share-by]:visible").last.click()
    expect(proxle.locator(".toast")).to_be_visible()
    assert player.page.evaluate("navigator.clipboard.readText()").endswith(
        "\nhttps://example.org/puzzles?from=share"
    )

    counted = [name.split("/")[1:] for name in paper.requests if name.startswith("count/")]
    for type_ in ("start", "finish"):
        assert sorted(each for each in counted if each[1] == type_) == [
            [game, type_, str(day)] for game in ("daily", "proxle") for day in days if day != missed
        ]
    seen = player.page.evaluate("seen")
    assert seen[-1]["type"] == "share"
    assert not re.search(f"{word}|{hidden[:-2]}", json.dumps(seen))


def test_an_installed_nightly_site_gets_each_days_release_unasked(tiny, new_player, monkeypatch):
    tiny.configure(f"[games.daily]\n{ONE_A_DAY}publish_days = 0", games=[])
    tiny.build()
    player = new_player(tiny.output.site, service_workers="allow").visit("")
    player.wait_until_offline_ready()
    monkeypatch.setenv("WORDWORKS_NOW", "2026-12-28T02:23")
    tiny.build()
    player.set_time("2026-12-28T08:00")
    expect(player.visit("")("[data-puzzle-name]").first).to_have_text("No. 9")
    expect(player(".banner")).to_have_count(0)


def test_a_renamed_game_keeps_its_old_address_and_its_saves(tiny, new_player):
    tiny.configure("", games=["wordle", "proxle"])
    tiny.build()
    player = new_player(tiny.output.site, Cloudflare).visit("proxle/")
    player.win(
        tiny.column(f"from proxle_schedule select word || ' ' || slot where day = '{TODAY}'", "proxle")
    )
    expect(player("#outcome")).to_be_visible()
    for old, new in (("proxle", "warmer"), ("warmer", "hotter"), ("hotter", "proxle")):
        rename_game(tiny.data, old, new)
        tiny.build()
        player.visit(f"{old}/?date={TODAY}")
        expect(player.page).to_have_url(f"{player.host.url}{new}/?date={TODAY}")
        player.open("statistics")
        player.expect_figures(played=1, streak=1)
        expect(player.visit("")(f'[data-game="{new}"]')).to_contain_text(re.compile("Proxle.*Solved", re.S))


def test_the_old_address_hands_the_games_to_the_new_one_in_one_tap(tiny, new_player):
    player, new = new_player(tiny.output.site), Cloudflare(tiny.output.site)
    player.other_hosts.append(new.url)
    tiny.configure(f'[site]\nurl = "{new.url}"\nmoved_from = "{player.host.url}"', games=["wordle", "proxle"])
    tiny.build()
    player.visit("proxle/").win(
        tiny.column(f"from proxle_schedule select word || ' ' || slot where day = '{TODAY}'", "proxle")
    )
    expect(player("#outcome")).to_be_visible()
    visited = []
    player.page.on("framenavigated", lambda frame: visited.append(frame.url))
    player.page.get_by_role("button", name="Take my games there").click()
    player.expect_toast("Games imported: 1.")
    expect(player('[data-game="proxle"]')).to_contain_text("Solved")
    assert player.page.url == new.url

    player.page.evaluate("localStorage.clear()")
    [link] = {url for url in visited if "#games=" in url}
    player.new_tab().page.goto(link)
    expect(player.page).to_have_url(new.url)
    expect(player('[data-game="proxle"]')).to_contain_text("Not played yet")
    new.stop()
