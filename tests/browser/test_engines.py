"""Every kind, a backup and an offline reload, in Firefox and in WebKit."""

import json

import pytest

from tests.support import engines
from tests.support.engines import ENTER
from tests.support.games import SCRIPTS
from tests.support.hosts import GitHubPages
from tests.support.player import TODAY

LEFT, RIGHT = "\ue012", "\ue014"
STAND_INS = """
window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
navigator.share = async (shared) => { window.shared = shared.text };
URL.createObjectURL = (blob) => { blob.text().then((text) => { window.backup = text }); return "#" };
HTMLAnchorElement.prototype.click = () => {};
"""


class HostWithStandIns(GitHubPages):
    """These drivers cannot run a script before a page's own, so the share sheet's stand-in is served with it."""

    def answer(self, path):
        status, headers, body = super().answer(path)
        is_script = "-game." in path and self.adds_stand_ins
        return status, headers, STAND_INS.encode() + body if is_script else body

    adds_stand_ins = True


@pytest.fixture(params=["firefox", "webkit"])
def tab(request, tmp_path, run_folder):
    with getattr(engines, request.param)(tmp_path, run_folder / "browser.lock") as tab:
        yield tab


def test_every_kind_is_played_backed_up_and_opened_offline(tab, real_build, column):
    host = HostWithStandIns(real_build / "site")
    for game, script in SCRIPTS.items():
        tab.visit(f"{host.url}{game}/?date={TODAY}")
        tab.wait_for("window.shell?.session !== undefined && document.querySelector('#help') !== null")
        tab.run("document.querySelector('#help').close()")
        for word, _, slot in (word.partition(" ") for word in column(script.winning)[0]):
            tab.type(word + (LEFT * 2 + RIGHT * int(slot) if slot else "") + ENTER)
        tab.wait_to_see(script.ending)
        tab.click('[data-share-by="sheet"]')
        assert f"{host.url}{game}/" in tab.wait_for("window.shared")
        assert tab.run("return [window.errors, document.documentElement.scrollWidth <= innerWidth]") == [
            [],
            True,
        ]

    tab.run("document.querySelector('dialog[open]').close()")
    tab.run("""dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
        prompt: async () => { window.prompted = true }
    }))""")
    tab.click('[data-opens="menu"]')
    tab.click("#install")
    tab.wait_for("window.prompted")
    tab.click("#export:enabled")
    backup = tab.wait_for("window.backup")
    assert {
        game: [play["result"]["won"] for play in plays] for game, plays in json.loads(backup)["games"].items()
    } == {game: [True] for game in SCRIPTS}

    # The service worker refuses a script that is not the build's own, so it installs only now.
    host.adds_stand_ins = False
    tab.run("localStorage.clear()")
    tab.visit(host.url)
    tab.run(f"""const files = new DataTransfer(), chooser = document.querySelector("#import-file");
        files.items.add(new File([{json.dumps(backup)}], "backup.json"));
        chooser.files = files.files;
        chooser.dispatchEvent(new Event("change"));""")
    assert tab.wait_for("document.querySelector('.toast')?.textContent") == "Games imported: 4."
    tab.wait_for("navigator.serviceWorker.controller !== null")
    host.stop()
    for game, script in SCRIPTS.items():
        tab.visit(f"{host.url}{game}/?date={TODAY}")
        tab.wait_for("window.shell?.session?.over")
        tab.wait_for(f"document.querySelectorAll({json.dumps(script.ending)}).length")
