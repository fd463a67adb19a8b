import re

import pytest
from playwright.sync_api import expect

from tests.support.hosts import Cloudflare, GitHubPages
from wordworks.project.settings.defaults import DEFAULT_GAMES as GAMES
from wordworks.site.bundle import bundle

CHECK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    if (worker) await new Promise((resolve) => worker.addEventListener("statechange", resolve));
}"""


@pytest.fixture
def releases(tiny, tmp_path):
    """Two builds. The second has another title and a word more."""
    tiny.update()
    tiny.schedule("cacaple", "day,target,word\n2026-12-25,caca,bols\n")
    tiny.build()
    first = tiny.output.site.rename(tmp_path / "first")
    tiny.configure('[games.cacaple]\ntitle = "Nouveau"')
    tiny.write("languages/fr/add.txt", "mols")
    tiny.build()
    return first, tiny.output.site


@pytest.mark.parametrize("host", [GitHubPages, Cloudflare])
def test_an_update_is_offered_and_the_game_survives_it(new_player, releases, host):
    player = new_player(releases[0], host, service_workers="allow").visit("cacaple/")
    player.wait_until_offline_ready()
    player.enter("cols")
    player.host.site = releases[1]
    player.host.requests.clear()
    player.page.evaluate(CHECK_FOR_UPDATE)
    fetched = {name.split(".")[0] for name in player.host.requests}
    # Each game's result names the other games.
    renamed = {name for game in GAMES for name in (f"{game}/", f"assets/{game}-later")}
    assert fetched == {"sw", "", "assets/ladder", "manifest", *renamed}

    player.page.reload()
    expect(player("h1")).to_have_text("Cacaple")
    player.enter("mols")
    player.expect_toast("Pas dans le dictionnaire")

    player(".banner").get_by_text("Mettre à jour").click()
    expect(player("h1")).to_have_text("Nouveau")
    player.host.stop()
    player.page.reload()
    player.enter("mols")
    expect(player("#rungs .row")).to_have_text(["BOLS", "COLS", "MOLS"])


def test_a_change_to_one_script_downloads_only_it_and_its_page(new_player, tiny, tmp_path, monkeypatch):
    tiny.build()
    player = new_player(tiny.output.site.rename(tmp_path / "first"), service_workers="allow").visit("")
    player.wait_until_offline_ready()
    edited = bundle(tiny.packages)
    edited["kinds/biggest/main.js"] += "void 0;"
    monkeypatch.setattr("wordworks.site.page_maker.bundle", lambda _: edited)
    tiny.build()
    player.host.site = tiny.output.site
    player.host.requests.clear()
    player.page.evaluate(CHECK_FOR_UPDATE)
    assert {name.split(".")[0] for name in player.host.requests} == {"sw", "biggest/", "assets/biggest-game"}


def test_an_interrupted_update_leaves_the_old_version_working(new_player, releases):
    player = new_player(releases[0], service_workers="allow").visit("")
    player.wait_until_offline_ready()
    player.host.site = releases[1]
    player.host.fails = lambda name: "ladder" in name
    player.page.evaluate(CHECK_FOR_UPDATE)
    player.host.stop()
    player.visit("cacaple/").enter("cols")
    expect(player("#rungs .row")).to_have_count(2)
    expect(player("h1")).to_have_text("Cacaple")
    expect(player(".banner")).to_have_count(0)


def test_a_page_from_another_release_is_never_kept(new_player, releases):
    player = new_player(releases[0], service_workers="allow").visit("")
    player.wait_until_offline_ready()
    (releases[1] / "cacaple/index.html").write_bytes((releases[0] / "cacaple/index.html").read_bytes())
    player.host.site = releases[1]
    player.page.evaluate(CHECK_FOR_UPDATE)
    assert player.page.evaluate("navigator.serviceWorker.ready.then((r) => r.waiting)") is None


def test_every_spelling_of_an_address_works_offline_and_other_sites_caches_stay(new_player):
    player = new_player(host=Cloudflare, service_workers="allow", script="caches.open('wordworks:/other/:1')")
    player.visit("credits/").wait_until_offline_ready()
    player.host.stop()
    for address in ("cacaple", "cacaple/index.html", "cacaple/?date=2026-03-03"):
        expect(player.visit(address)("#rungs .row")).to_have_count(1)
    assert "wordworks:/other/:1" in player.page.evaluate("caches.keys()")


def test_the_site_is_installable_and_offers_it(new_player):
    player = new_player(service_workers="allow").visit("")
    player.wait_until_offline_ready()
    report = player.context.new_cdp_session(player.page).send("Page.getInstallabilityErrors")
    assert {error["errorId"] for error in report["installabilityErrors"]} <= {"in-incognito"}
    player.page.evaluate("""dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
        prompt: async () => { document.title = "prompted" }
    }))""")
    player("#install").click()
    expect(player.page).to_have_title("prompted")
    expect(player("#install")).to_be_hidden()


def test_a_page_whose_data_was_replaced_before_it_came_recovers_by_its_retry(new_player, releases):
    player = new_player(releases[0])

    def deploy_first(route):
        player.host.site = releases[1]
        route.continue_()

    player.page.route("**/ladder.*", deploy_first)
    player.visit("cacaple/")(".banner").get_by_text("Réessayer").click()
    expect(player("h1")).to_have_text("Nouveau")
    expect(player("#rungs .row")).to_have_text(["BOLS"])


def test_offline_an_unknown_page_is_our_own(new_player):
    player = new_player(service_workers="allow").visit("")
    player.wait_until_offline_ready()
    player.host.stop()
    for address in ("report/", "no/such/page"):
        expect(player.visit(address)("h1")).to_contain_text("You are offline")
    player("a").click()
    expect(player(".card")).to_have_count(4)


def test_a_large_site_keeps_only_the_games_that_were_opened_and_keeps_them_through_an_update(
    new_player, tiny, tmp_path, monkeypatch
):
    monkeypatch.setattr("wordworks.site.offline.WHOLE_SITE_BYTES", 1)
    tiny.build()
    player = new_player(tiny.output.site.rename(tmp_path / "first"), service_workers="allow").visit(
        "cacaple/"
    )
    player.wait_until_offline_ready()
    assert player.page.evaluate("""async () => {
        for (let tries = 0; tries < 300; tries++) {
            if (await caches.match("./", {ignoreSearch: true})) return true;
            await new Promise((resolve) => setTimeout(resolve, 50));
        }
    }""")
    tiny.configure('[games.cacaple]\ntitle = "Nouveau"')
    tiny.build()
    player.host.site = tiny.output.site
    player.page.evaluate(CHECK_FOR_UPDATE)
    player(".banner").get_by_text("Mettre à jour").click()
    expect(player("h1")).to_have_text("Nouveau")
    assert [
        name for name in player.host.requests if re.search("wordle|proxle|biggest|words-|meaning", name)
    ] == []
    player.host.stop()
    expect(player.visit("cacaple/")("#rungs .row")).to_have_count(1)
    expect(player.visit("wordle/")("h1")).to_contain_text("This game is not on this device yet")
    expect(player.visit("")(".card")).to_have_count(4)
