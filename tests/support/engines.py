"""Firefox and WebKit, behind the few things that a test needs of a browser. They are installed, never skipped."""

import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

ENTER = "\ue007"
PACKAGES = {"firefox": ["firefox-esr"], "webkit": ["webkit2gtk-driver", "xvfb"]}
PROGRAMS = {"firefox": [("firefox-esr", "firefox")], "webkit": [("WebKitWebDriver",), ("Xvfb",)]}
PATIENCE_SECONDS = 60


def programs(engine, lock):
    def found():
        return [next(filter(None, map(shutil.which, names)), None) for names in PROGRAMS[engine]]

    with FileLock(lock):
        if not all(found()) and Path("/etc/debian_version").exists() and os.geteuid() == 0:
            install = f"apt-get install -qq -y --no-install-recommends {' '.join(PACKAGES[engine])}"
            subprocess.run(
                ["sh", "-c", f"apt-get update -qq && DEBIAN_FRONTEND=noninteractive {install}"], check=False
            )
    if not all(found()):
        raise RuntimeError(
            f"These tests need {engine}. On Debian: apt-get install {' '.join(PACKAGES[engine])}"
        )
    return found()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


class Tab:
    """`run` takes the body of a function, which may return a promise."""

    def __init__(self, visit, run, click, type_):
        self.visit, self.run, self._click, self.type = visit, run, click, type_

    def wait_for(self, expression):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (value := self.run(f"return {expression}")):
            assert time.monotonic() < deadline, f"{expression}\n{self.run('return document.body.innerText')}"
            time.sleep(0.05)
        return value

    def wait_to_see(self, selector):
        self.wait_for(f"document.querySelector({json.dumps(selector)})?.getClientRects().length")

    def click(self, selector):
        self.wait_to_see(selector)
        self._click(selector)

    def fill(self, selector, text):
        self.wait_to_see(selector)
        field = (
            f"Object.assign(document.querySelector({json.dumps(selector)}), {json.dumps({'value': text})})"
        )
        self.run(f"{field}.dispatchEvent(new Event('input', {{bubbles: true}}))")


@contextmanager
def chromium(browser):
    with browser.new_context(reduced_motion="reduce", service_workers="block") as context:
        page = context.new_page()
        yield Tab(
            page.goto,
            lambda script: page.evaluate(f"() => {{ {script} }}"),
            page.click,
            lambda text: page.keyboard.type(text.replace(ENTER, "\n")),
        )


@contextmanager
def firefox(folder, lock):
    from marionette_driver.marionette import Marionette

    [program], port = programs("firefox", lock), free_port()
    preferences = {"marionette.port": port, "ui.prefersReducedMotion": 1, "network.proxy.type": 0}
    (folder / "user.js").write_text(
        "".join(f'user_pref("{name}", {value});\n' for name, value in preferences.items())
    )
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", folder]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            client = Marionette("127.0.0.1", port=port)
            client.raise_for_port(timeout=60)
            client.start_session()

            def type_(text):
                # Marionette types into its own frame, whichever has the focus.
                if (focused := client.get_active_element()).tag_name == "iframe":
                    client.switch_to_frame(focused)
                client.actions.sequence("key", "keyboard").send_keys(text).perform()
                client.switch_to_frame()

            yield Tab(
                client.navigate,
                lambda script: client.execute_script(script, sandbox=None),
                lambda selector: client.find_element("css selector", selector).click(),
                type_,
            )
            client.delete_session()
        finally:
            process.kill()


@contextmanager
def webkit(folder, lock):
    from selenium.webdriver import ActionChains, Remote, WebKitGTKOptions

    (driver, display_server), port = programs("webkit", lock), free_port()
    quiet = {"stderr": subprocess.DEVNULL, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([display_server, "-displayfd", "1", "-nolisten", "tcp"], **quiet) as display:
        environment = {**os.environ, "DISPLAY": f":{display.stdout.readline().strip()}", "HOME": str(folder)}
        with subprocess.Popen([driver, f"--port={port}"], env=environment, **quiet) as server:
            try:
                _wait_for_port(port)
                options = WebKitGTKOptions()
                options.binary_location = str(next(Path("/usr").glob("lib*/**/webkit2gtk-4.*/MiniBrowser")))
                options.add_argument("--automation")
                with Remote(f"http://127.0.0.1:{port}", options=options) as browser:
                    yield Tab(
                        browser.get,
                        browser.execute_script,
                        lambda selector: browser.find_element("css selector", selector).click(),
                        lambda text: ActionChains(browser).send_keys(text).perform(),
                    )
            finally:
                server.kill()
                display.terminate()


def _wait_for_port(port):
    for _ in range(PATIENCE_SECONDS * 10):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)
