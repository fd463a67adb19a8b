"""The pages around the games, and the site as a whole."""

import pytest
from playwright.sync_api import expect

from tests.support.hosts import Cloudflare, GitHubPages
from tests.support.weights import (
    FIRST_GUESS_BUDGET,
    OFFLINE_BUDGET,
    first_guess_bytes,
    offline_addresses,
    offline_bytes,
)
from wordworks.project.settings.defaults import DEFAULT_GAMES as GAMES

TITLE = '"Tom\'s" <b>&amp; </script><!-- {{ 7 * 7 }}'


@pytest.mark.parametrize("game", ["wordle", "cacaple"])
def test_a_first_guess_is_within_its_byte_budget(real_build, game):
    assert first_guess_bytes(real_build / "site", game) <= FIRST_GUESS_BUDGET


def test_the_offline_site_is_within_its_budget_and_has_every_asset(real_build):
    site = real_build / "site"
    assert offline_bytes(site) <= OFFLINE_BUDGET
    left_out = {f"assets/{path.name}" for path in (site / "assets").iterdir()} - set(offline_addresses(site))
    assert {name.split(".")[0] for name in left_out} == {"assets/licences", "assets/round", "assets/source"}


@pytest.mark.parametrize("path", ["", "credits/", "no/such/page"])
def test_pages_are_accessible_and_fit_a_small_phone(new_player, path):
    player = new_player(size={"width": 320, "height": 568}).visit(path)
    assert player.accessibility_violations() == []
    assert player.page.evaluate("document.documentElement.scrollWidth") == 320


@pytest.mark.parametrize("host", [GitHubPages, Cloudflare])
def test_a_missing_page_leads_home(new_player, host):
    player = new_player(host=host)
    assert player.page.goto(f"{player.host.url}wordle/deep/er").status == 404
    expect(player("a")).to_have_attribute("href", player.host.url)


def test_cloudflare_caches_only_hashed_files_for_ever(new_player):
    player = new_player(host=Cloudflare)
    caching = {}
    player.page.on(
        "response", lambda response: caching.update({response.url: response.headers["cache-control"]})
    )
    expect(player.visit("cacaple/")("#rungs .row")).to_have_count(1)
    assert {("/assets/" in url, "immutable" in value) for url, value in caching.items()} == {
        (True, True),
        (False, False),
    }


def test_titles_stay_text_and_colours_apply(new_player, tiny):
    quoted = f"title = '''{TITLE}'''\ncolours = {{ background = '#123456' }}\n"
    tiny.configure(
        "".join(f"[{section}]\n{quoted}" for section in ("site", *(f"games.{game}" for game in GAMES)))
    )
    tiny.build()
    player = new_player(tiny.output.site, color_scheme="dark")
    for path in ("", *(f"{game}/" for game in GAMES)):
        player.visit(path)
        expect(player("h1")).to_have_text(TITLE)
        expect(player.page).to_have_title(TITLE)
        expect(player('meta[property="og:title"]')).to_have_attribute("content", TITLE)
        expect(player("body")).to_have_css("background-color", "rgb(18, 52, 86)")
        expect(player("[data-countdown]").first).not_to_have_text("00:00:00")


def test_a_withdrawn_day_says_so_on_a_lone_games_home_page(new_player, tiny):
    tiny.configure("", games=["cacaple"])
    tiny.write(
        "schedule/cacaple.csv",
        "day,target,word\n2026-12-24,caca,cola\n2026-12-25,caca,zzzz\n2026-12-26,caca,coca",
    )
    tiny.build()
    player = new_player(tiny.output.site, time="2026-12-24T12:00").visit("")
    player.enter("coca", "caca")
    player.expect_figures(streak=1)
    player.set_time("2026-12-25T12:00")
    expect(player.visit("")(".banner")).to_contain_text("retirée")
    player.set_time("2026-12-26T12:00")
    player.visit("").enter("caca")
    expect(player("[data-puzzle-name]")).to_have_text("n° 3")
    player.expect_figures(streak=2)
