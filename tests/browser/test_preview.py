"""`wordworks serve`, as a maintainer uses it."""

import signal
import subprocess
import sys
import threading
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.support.commands import wordworks
from tests.support.player import Player


@pytest.fixture
def preview(browser, tmp_path):
    wordworks("init", tmp_path, "--game", "cacaple")
    command = [sys.executable, "-u", "-m", "wordworks", "serve", "--port", "0", "--base", "games"]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    # A shell that runs the tests in the background has told them to ignore Ctrl+C.
    with subprocess.Popen(
        command, cwd=tmp_path, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL), **options
    ) as server:
        (watchdog := threading.Timer(120, server.kill)).start()
        url = next(line for line in server.stdout if line.startswith("Serving")).split()[1]
        player = Player(browser, SimpleNamespace(url=url), service_workers="allow")
        yield player
        player.context.close()
        server.send_signal(signal.SIGINT)
        rest = server.stdout.read()
        watchdog.cancel()
    assert "Traceback" not in rest
    assert player.problems == []


def test_the_open_page_follows_each_change_and_shows_a_mistake(preview, tmp_path):
    settings = tmp_path / "data/wordworks.toml"
    good = settings.read_text(encoding="utf-8")
    expect(preview.visit("")("h1")).to_have_text("Cacaple")
    settings.write_text(good.replace("title =", "titel ="), encoding="utf-8")
    expect(preview("#build-error")).to_contain_text('unknown key "site.titel"')
    expect(preview("h1")).to_have_text("Cacaple")
    settings.write_text(good.replace('"Cacaple"', '"Autre"'), encoding="utf-8")
    expect(preview("h1")).to_have_text("Autre")
    expect(preview("#build-error, .banner")).to_have_count(0)
    expect(preview.visit("nowhere/")("h1")).to_contain_text("n’existe pas")

    preview.visit("review/")
    expect(preview("main li")).to_have_count(28)
    expect(preview("main li").first).to_contain_text("steps: ")
    assert preview.accessibility_violations() == []
    assert not (tmp_path / "build/site/review").exists()

    first, second = (preview(f'[data-day="2026-12-{day}"]') for day in (27, 28))
    ladder = second.locator("div > p").first.inner_text()
    first.locator("summary").click()
    first.locator("[name=other]").fill("2026-12-28")
    assert preview.accessibility_violations() == []
    token = first.locator("[name=token]").first.input_value()
    first.get_by_role("button", name="Swap").click()
    expect(first).to_contain_text(ladder)

    form, origin = (
        {"token": token, "game": "cacaple", "day": "2026-12-29", "action": "holiday"},
        preview.host.url[:-7],
    )
    for headers, changes in (
        ({}, {}),
        ({"Origin": "https://example.org"}, {}),
        ({"Origin": "http://example.org", "Host": "example.org"}, {}),
        ({"Origin": origin}, {"token": "guessed"}),
    ):
        assert (
            preview.context.request.post(
                f"{preview.host.url}review/", form=form | changes, headers=headers
            ).status
            == 403
        )
    assert "2026-12-29" not in settings.read_text(encoding="utf-8")
    preview.context.request.post(f"{preview.host.url}review/", form=form, headers={"Origin": origin})
    expect(preview('[data-day="2026-12-29"]')).to_contain_text("day off")
