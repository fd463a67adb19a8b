/** What every page has, game or not. */
import { isEmbedded } from "./embedded";
import { goOffline, startInstallButton } from "./offline/install";
import { CANNOT_SAVE } from "./saving/site-store";
import { text } from "./texts";
import { guardAgainstDoubleTaps } from "./ui/double-tap";
import { banner } from "./ui/messages";

/** `playable` settles when the page has all that it needs; only then is the rest of the site fetched. */
export function startFrame(playable: Promise<unknown> = Promise.resolve()): void {
  guardAgainstDoubleTaps();
  startInstallButton();
  if (document.documentElement.dataset.theme) matchBrowserColour();
  new MutationObserver(matchBrowserColour).observe(document.documentElement, {
    attributeFilter: ["data-theme"],
  });
  addEventListener(CANNOT_SAVE, () => banner(CANNOT_SAVE, text.cannotSave), { once: true });
  const loaded =
    document.readyState === "complete" || new Promise((resolve) => addEventListener("load", resolve));
  void playable.then(useTypeface);
  // An article's reader did not ask for the whole site.
  if (!isEmbedded) void Promise.all([playable, loaded]).then(goOffline);
}

/** The font outweighs all that a first guess needs, so a first visit fetches it afterwards. */
async function useTypeface(): Promise<void> {
  await Promise.allSettled([...document.fonts].map((font) => font.load()));
  document.documentElement.classList.remove("awaits-font");
}

/** Tints the browser's own bars like the page, so that a page's colours live in its style alone. */
function matchBrowserColour(): void {
  requestAnimationFrame(() => {
    const colour = getComputedStyle(document.documentElement).getPropertyValue("--background");
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", colour);
  });
}
