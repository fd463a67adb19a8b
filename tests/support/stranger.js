// biome-ignore-all lint/performance/useDomNodeTextContent: only what a player can see counts
// What tests/support/stranger.py sees of a page, and does to it.
Math.random = () => {
  window.seed = (window.seed * 48271) % 2147483647;
  return window.seed / 2147483647;
};

const every = (selector) => [...document.querySelectorAll(selector)];
const shown = (selector) => every(selector).filter((each) => each.checkVisibility());
const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

let fetching = 0;
const realFetch = window.fetch;
window.fetch = async (...request) => {
  fetching++;
  try {
    const response = await realFetch(...request);
    await response.clone().arrayBuffer();
    return response;
  } finally {
    fetching--;
  }
};

async function settle() {
  await window.shell.ready();
  do await frame();
  while (fetching || !document.querySelector("dialog"));
  await frame();
}

window.look = async () => {
  await settle();
  const { session, log } = window.shell;
  const labels = every("[aria-label]").map((each) => each.getAttribute("aria-label"));
  const prose = shown(".definition, .meaning").map((each) => each.innerText);
  const finished = log.finished();
  const focused = document.activeElement;
  return {
    id: session?.play.id,
    state: session?.state,
    takesLetters:
      Boolean(session && !session.over && shown(".keyboard").length) &&
      !document.querySelector("dialog[open]") &&
      !focused.matches("select, input, textarea"),
    ruledOut: every("[data-key]:disabled").map((key) => key.dataset.key),
    row: every("#draft .tile, #guess .tile").flatMap((tile) => tile.textContent || []),
    tiles: every(".tile").map((tile) => tile.textContent),
    // A definition may well say "null".
    text: [prose.reduce((text, each) => text.replace(each, ""), document.body.innerText), ...labels].join(
      "\n",
    ),
    results: Object.fromEntries(finished.map(({ id, result }) => [id, result])),
    counted: finished.filter(({ mode }) => mode !== "attack").length,
    unreadable: Object.keys(localStorage).filter((key) => key.includes("unreadable")),
  };
};

window.letterKeys = () =>
  every(".keyboard [data-key]")
    .filter((key) => !/^[A-Z]\w/.test(key.dataset.key))
    .map((key) => [key.dataset.key, key.textContent]);

window.pressKey = async (key) => {
  document.activeElement.dispatchEvent(
    new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }),
  );
  if (key === "Enter") await settle();
};

window.clearRow = async (erase = true) => {
  for (const dialog of every("dialog[open]")) dialog.close();
  document.activeElement.blur();
  if (erase) for (const key of ["End", ...Array(30).fill("Backspace")]) window.pressKey(key);
};

window.compose = (data) =>
  document.activeElement.dispatchEvent(new CompositionEvent("compositionend", { data, bubbles: true }));

window.paste = (text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
};

window.reach = (selector, share) => {
  const within = document.querySelector("dialog[open]");
  const options = shown(selector).filter((each) =>
    within ? within.contains(each) : !each.closest("dialog"),
  );
  const chosen = options[Math.floor(share * options.length)];
  chosen?.scrollIntoView({ block: "center" });
  const box = chosen?.getBoundingClientRect();
  const [x, y] = box ? [box.x + box.width / 2, box.y + box.height / 2] : [];
  return (
    chosen?.contains(document.elementFromPoint(x, y)) && {
      x,
      y,
      name: chosen.id || chosen.innerText || chosen.title,
    }
  );
};

window.enabledValues = (menu) =>
  [...menu.options].filter((option) => !option.disabled).map((option) => option.value);

window.figures = () => ({
  ...Object.fromEntries(
    every("#statistics [data-figure]").map((each) => [each.dataset.figure, each.textContent]),
  ),
  bars: every("#statistics .histogram li:has(.bar:not(.empty))").map((bar) => bar.textContent),
});
