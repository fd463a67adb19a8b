/** What every page has, game or not. */
import { goOffline, startInstallButton } from "./offline/install";
import { CANNOT_SAVE } from "./saving/site-store";
import { text } from "./texts";
import { guardAgainstDoubleTaps } from "./ui/double-tap";
import { banner } from "./ui/messages";

/** For a page that is no game. */
export function startFrame(): void {
  startPage(Promise.resolve());
  void goOffline();
}

/** `playable` settles when the page has all that it needs. A game's later.ts then fetches the rest of the site. */
export function startPage(playable: Promise<unknown>): void {
  guardAgainstDoubleTaps();
  startInstallButton();
  if (document.documentElement.dataset.theme) matchBrowserColour();
  new MutationObserver(matchBrowserColour).observe(document.documentElement, {
    attributeFilter: ["data-theme"],
  });
  addEventListener(CANNOT_SAVE, () => banner(CANNOT_SAVE, text.cannotSave), { once: true });
  void playable.then(useTypeface);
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
