"""A slow phone on a slow network, and a stopwatch inside its page."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page

NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
CPU_SLOWDOWN = 4
SETTLE_MS = 700

# `whenPainted(test)` resolves at the time of the first frame after a change that makes the test true.
# An ordinary task could wait behind a script that arrives once the frame is painted, so it uses an urgent one.
STOPWATCH = """
window.shift = 0;
new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) if (!entry.hadRecentInput) window.shift += entry.value;
}).observe({type: "layout-shift", buffered: true});
addEventListener("keydown", (event) => { window.pressedAt = event.timeStamp }, true);
window.whenPainted = (test) => new Promise((resolve) => {
    const observer = new MutationObserver(() => {
        if (!test()) return;
        observer.disconnect();
        requestAnimationFrame(() => scheduler.postTask(() => resolve(performance.now()), {priority: "user-blocking"}));
    });
    observer.observe(document, {childList: true, subtree: true, characterData: true});
});
"""


@contextmanager
def slow_phone(browser: Browser, script: str = "") -> Iterator[Page]:
    """A page in a cold profile."""
    with browser.new_context(
        viewport={"width": 390, "height": 844}, is_mobile=True, has_touch=True
    ) as context:
        context.add_init_script(STOPWATCH + script)
        page = context.new_page()
        # Starting this profile and closing the last one keep other processes busy for a moment.
        page.wait_for_timeout(SETTLE_MS)
        session = context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", NETWORK)
        session.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        yield page
