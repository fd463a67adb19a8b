/** embed.js: puts a game in a frame where its script tag stands, in someone else's page. */

/** Put before this script by the build: each game's id and title. */
declare const TITLES: [string, string][];

const FIRST_HEIGHT = 620;
const script = document.currentScript as HTMLScriptElement;
const site = new URL("./", script.src);

/** Light text means a dark article, however its background is painted. */
function theme(place: Element): string {
  const canvas = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  canvas.fillStyle = getComputedStyle(place).color;
  canvas.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = canvas.getImageData(0, 0, 1, 1).data;
  return script.dataset.theme ?? (0.3 * red + 0.6 * green + 0.1 * blue > 140 ? "dark" : "light");
}

function embed(): void {
  const place = script.closest("body") ? (script.parentElement as Element) : document.body;
  const { game = TITLES[0]?.[0], link = `${game}/` } = script.dataset;
  const address = new URL(link, site);
  const id = address.href.slice(site.href.length).replace(/[/?#].*/s, "") || game;
  const title = address.href.startsWith(site.href) && new Map(TITLES).get(id ?? "");
  if (!title)
    throw new Error(`${site} has no game at ${link}. It has: ${TITLES.map(([each]) => each).join(", ")}`);
  address.searchParams.set("embed", theme(place));

  const frame = Object.assign(document.createElement("iframe"), { title, src: address.href });
  frame.allow = "clipboard-write; web-share";
  frame.style.cssText = `display:block;width:100%;max-width:540px;height:${FIRST_HEIGHT}px;margin:0 auto;border:0;border-radius:12px`;
  // The board and the keys must be on a phone's screen together.
  frame.style.maxHeight = "max(500px, 94svh)";
  if (place.contains(script)) script.before(frame);
  else place.append(frame);

  addEventListener("message", ({ source, origin, data }) => {
    if (source !== frame.contentWindow || origin !== site.origin || data?.source !== "wordworks") return;
    if (data.type === "resize") frame.style.height = `${Number(data.height)}px`;
    dispatchEvent(new CustomEvent("wordworks", { detail: data }));
  });
  const follow = (): void =>
    frame.contentWindow?.postMessage(
      { source: "wordworks", type: "theme", theme: theme(place) },
      site.origin,
    );
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", follow);
  for (const each of [document.documentElement, document.body])
    new MutationObserver(follow).observe(each, { attributes: true });
  addEventListener("transitionend", ({ propertyName }) => propertyName === "color" && follow());
}

if (document.body) embed();
else addEventListener("DOMContentLoaded", embed);

export {};
